import type { Conversation } from '@/lib/core/conversation';

/**
 * The later of two copies of a conversation, with any messages that only the other one has.
 * It is `present` itself when `incoming` adds nothing.
 */
export function mergeConversations(
  present: Conversation | undefined,
  incoming: Conversation,
): Conversation {
  if (!present) return incoming;
  const [earlier, later] =
    incoming.updatedAt > present.updatedAt ? [present, incoming] : [incoming, present];
  const known = new Set([...later.messages, later.pendingRetry?.heldReply].map((each) => each?.id));
  const missing = earlier.messages.filter(({ id }) => !known.has(id));
  if (missing.length === 0) return later;
  const messages = [...later.messages, ...missing].sort(
    (a, b) => Date.parse(a.at) - Date.parse(b.at),
  );
  return { ...later, messages };
}
