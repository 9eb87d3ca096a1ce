import * as z from 'zod/mini';
import { idSchema } from '@/lib/core/primitives';
import { profileChoicesSchema, profileSchema } from '@/lib/core/profile';
import { settingsSchema } from '@/lib/core/settings';
import { nothing } from '../define';

const ref = z.object({ profileId: idSchema });

export const profileRequests = {
  'profile.create': { input: profileChoicesSchema, output: profileSchema },
  'profile.update': {
    input: z.extend(ref, { changes: z.partial(z.omit(profileChoicesSchema, { language: true })) }),
    output: nothing,
  },
  'profile.switch': { input: ref, output: nothing },
  'profile.delete': { input: ref, output: nothing },
  /** Models are chosen through their own requests, which also mind the keys. */
  'settings.update': {
    input: z.partial(z.omit(settingsSchema, { tutor: true, verifier: true })),
    output: nothing,
  },
  /** Wakes a stopped worker, which then takes up its stored jobs. */
  'work.resume': { input: nothing, output: nothing },
  /** Reports a key that a page could not read, so that its value is set aside. */
  'storage.inspect': { input: z.object({ key: z.string() }), output: nothing },
};
