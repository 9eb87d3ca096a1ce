import { entryOf, refOf, type Conversation, type ConversationRef } from '@/lib/core/conversation';
import { AparteError } from '@/lib/core/errors';
import type { Profile } from '@/lib/core/profile';
import { putItems } from '@/lib/storage/collection-writes';
import { conversationDocument, conversationList, rosterDocument } from '@/lib/storage/documents';
import type { Reader, Transaction } from '@/lib/storage/store';
import type { Ports } from './ports';

export async function findProfile(reader: Reader, profileId: string): Promise<Profile | undefined> {
  return (await reader.get(rosterDocument))?.profiles.find(({ id }) => id === profileId);
}

/** Call it in every transaction that writes for a profile: it may just have been deleted. */
export async function requireProfile(reader: Reader, profileId: string): Promise<Profile> {
  const profile = await findProfile(reader, profileId);
  if (!profile) throw new AparteError('not_found', 'That profile no longer exists.');
  return profile;
}

export async function requireConversation(
  reader: Reader,
  ref: ConversationRef,
): Promise<Conversation> {
  const [conversation] = await Promise.all([
    reader.get(conversationDocument(ref)),
    requireProfile(reader, ref.profileId),
  ]);
  if (!conversation) throw new AparteError('not_found', 'That conversation no longer exists.');
  return conversation;
}

/** Stores a conversation, and keeps its line in the list of past ones true. */
export async function saveConversation(
  ports: Ports,
  transaction: Transaction,
  conversation: Conversation,
): Promise<void> {
  const stored = conversationDocument(refOf(conversation));
  const before = await transaction.get(stored);
  const saved = { ...conversation, updatedAt: ports.now().toISOString() };
  transaction.put(stored, saved);
  // The list shows days, so an ordinary turn need not rewrite it.
  const listed = ({ updatedAt, phase, goalsMet }: Conversation): string =>
    `${updatedAt.slice(0, 13)} ${phase} ${goalsMet.length}`;
  if (!before || listed(before) !== listed(saved)) {
    await putItems(transaction, conversationList(saved.profileId), [entryOf(saved)]);
  }
}
