import * as z from 'zod/mini';
import type { RestoreEnding } from '@/lib/core/backup/restore';
import type { Conversation } from '@/lib/core/conversation';
import { idSchema, instantSchema } from '@/lib/core/primitives';
import type { Collection, Identified } from '@/lib/storage/collection';
import type { SetAside } from '@/lib/storage/set-aside';

export const BACKUP_FORMAT = 'aparte-backup';
export const BACKUP_VERSION = 1;

/**
 * Each `unknown` is a value as storage holds it, with its own `schema_version`. An old backup
 * therefore goes through the same migrations as old stored data.
 */
export const backupFileSchema = z.object({
  format: z.literal(BACKUP_FORMAT),
  schema_version: z.literal(BACKUP_VERSION),
  created_at: instantSchema,
  roster: z.unknown(),
  settings: z.record(z.string(), z.unknown()),
  profiles: z.array(
    z.object({
      id: idSchema,
      lists: z.record(z.string(), z.unknown()),
      /** Each is `{ conversation, draft }`. */
      conversations: z.array(z.unknown()),
    }),
  ),
  set_aside: z.optional(z.record(z.string(), z.unknown())),
});
export type BackupFile = z.infer<typeof backupFileSchema>;

/** What could not be read of the value under a key. */
export type Loss = Pick<SetAside, 'key' | 'items' | 'details'>;

export interface ListContents {
  profileId: string;
  collection: Collection<Identified>;
  items: Identified[];
}

/** What a file holds, checked and brought up to date. */
export interface Contents extends RestoreEnding {
  lists: ListContents[];
  conversations: Conversation[];
}
