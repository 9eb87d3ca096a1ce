import type { Ports } from '@/lib/engine/ports';
import { changeProfile, createProfile, deleteProfile, switchProfile } from '@/lib/engine/profiles';
import { inspectKey } from '@/lib/engine/set-aside';
import { changeSettings } from '@/lib/engine/settings';
import type { HandlersFor } from '@/lib/messaging/define';
import type { profileRequests } from '@/lib/messaging/requests/profile';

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
    'storage.inspect': ({ key }) => inspectKey(ports, key),
  };
}
