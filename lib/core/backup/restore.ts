import * as z from 'zod/mini';
import { conversationRefSchema, conversationSchema } from '../conversation';
import { idSchema } from '../primitives';
import { profileSchema } from '../profile';
import type { Settings } from '../settings';

/** A piece of a restore or an import, small enough for one message. */
export const restoreChunkSchema = z.discriminatedUnion('kind', [
  /** Items of one of a profile's lists, oldest first. That list's own schema checks them. */
  z.object({
    kind: z.literal('items'),
    profileId: idSchema,
    list: z.string(),
    items: z.array(z.unknown()),
  }),
  z.object({ kind: z.literal('conversations'), conversations: z.array(conversationSchema) }),
]);
export type RestoreChunk = z.infer<typeof restoreChunkSchema>;

/** The small rest, which comes with the request to switch over. */
export const restoreEndingSchema = z.object({
  /** Those that are not here yet are added. */
  profiles: z.array(profileSchema),
  activeId: z.nullable(idSchema),
  /** By storage key. */
  settings: z.record(z.string(), z.unknown()),
  drafts: z.array(z.extend(conversationRefSchema, { draft: z.unknown() })),
  /** What could not be read where the backup was made, or in the backup, by its set-aside key. */
  setAside: z.optional(z.record(z.string(), z.unknown())),
});
export type RestoreEnding = z.infer<typeof restoreEndingSchema>;

export function hasModelConnection({ tutor, verifier }: Settings): boolean {
  return tutor.kind !== 'offline' || verifier !== null;
}

/** A model that is connected here stays, since a backup brings no key for its own. */
export function restoredSettings(present: Settings, incoming: Settings): Settings {
  const { tutor, verifier } = hasModelConnection(present) ? present : incoming;
  return { ...incoming, tutor, verifier };
}
