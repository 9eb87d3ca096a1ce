import * as z from 'zod/mini';
import {
  conversationRefSchema,
  type Conversation,
  type ConversationRef,
} from '@/lib/core/conversation';
import { idSchema } from '@/lib/core/primitives';
import { pageRefSchema } from './collection';
import type { StoredDocument } from './document';
import { conversationDocument } from './documents';

const stagingSchema = z.object({
  id: idSchema,
  /** Milliseconds since the epoch. */
  touchedAt: z.number(),
  pages: z.array(z.object({ profileId: idSchema, list: z.string(), page: pageRefSchema })),
  /** A new conversation waits under its own key; a copy of one that is here waits beside it. */
  conversations: z.array(z.extend(conversationRefSchema, { isCopy: z.boolean() })),
});
export type Staging = z.infer<typeof stagingSchema>;

/** What a restore in progress has written. No head names any of it until the restore commits. */
export const stagingDocument: StoredDocument<Staging> = { key: 'restore', schema: stagingSchema };

export function stagedConversationDocument(
  staged: ConversationRef & { isCopy: boolean },
): StoredDocument<Conversation> {
  const stored = conversationDocument(staged);
  return staged.isCopy ? { ...stored, key: `restore_${stored.key}` } : stored;
}
