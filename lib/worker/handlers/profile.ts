import type { Ports } from '@/lib/engine/ports';
import { changeProfile, createProfile, deleteProfile, switchProfile } from '@/lib/engine/profiles';
import { changeSettings } from '@/lib/engine/settings';
import type { HandlersFor } from '@/lib/messaging/define';
import type { profileRequests } from '@/lib/messaging/requests/profile';
import { documentAt } from '@/lib/storage/catalog';

export function profileHandlers(
  ports: Ports,
  resumeJobs: () => void,
): HandlersFor<typeof profileRequests> {
  return {
    'profile.create': (choices) => createProfile(ports, choices),
    'profile.update': ({ profileId, changes }) =>
      ports.store.transact((transaction) => changeProfile(transaction, profileId, changes)),
    'profile.switch': ({ profileId }) => switchProfile(ports, profileId),
    'profile.delete': ({ profileId }) => deleteProfile(ports, profileId),
    'settings.update': (changes) => changeSettings(ports.store, changes),
    'work.resume': async () => resumeJobs(),
    // Reading inside a transaction is what sets an unreadable value aside.
    'storage.inspect': ({ key }) =>
      ports.store.transact(async (transaction) => {
        const stored = await documentAt(ports.store, key);
        if (stored) await transaction.get(stored);
      }),
  };
}
