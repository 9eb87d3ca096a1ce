import type { Conversation, ConversationRef } from '@/lib/core/conversation';
import type { Stamp } from '@/lib/core/message';
import type { Profile } from '@/lib/core/profile';
import type { Transaction } from '@/lib/storage/store';
import { requireConversation, requireProfile, saveConversation } from '../lookup';
import type { Ports } from '../ports';

/** A conversation as it stands inside a transaction. */
export interface Scene {
  ports: Ports;
  transaction: Transaction;
  profile: Profile;
  conversation: Conversation;
}

export function stamp(ports: Ports): Stamp {
  return { id: ports.newId('msg'), at: ports.now().toISOString() };
}

/** Stores what `change` makes of a conversation, in one write. Null leaves it as it is. */
export function changeConversation(
  ports: Ports,
  ref: ConversationRef,
  change: (scene: Scene) => Conversation | null | Promise<Conversation | null>,
): Promise<void> {
  return ports.store.transact(async (transaction) => {
    const [conversation, profile] = await Promise.all([
      requireConversation(transaction, ref),
      requireProfile(transaction, ref.profileId),
    ]);
    const changed = await change({ ports, transaction, profile, conversation });
    if (changed) await saveConversation(ports, transaction, changed);
  });
}
