import { entryOf, type Conversation } from '@/lib/core/conversation';
import type { ReadableArea } from '../area';
import { findItem, readAll } from '../collection';
import { reinsertItem } from '../collection-merge';
import { removeItems } from '../collection-writes';
import { conversationDocument, conversationList } from '../documents';
import { readStaging } from '../restore-staging';
import { keepAside } from '../set-aside-values';
import type { Store } from '../store';

/** The conversations that have a head or a page of messages, whether or not they are listed. */
export function storedConversationIds(profileId: string, keys: Iterable<string>): string[] {
  const start = `conversation_${profileId}_`;
  const heads = [...keys].map((key) => /^messages_of_(.+)_\d+$/.exec(key)?.[1] ?? key);
  return [...new Set(heads)].flatMap((key) =>
    key.startsWith(start) ? key.slice(start.length) : [],
  );
}

/** The pages of the conversation under `headKey`, as they are stored, each with its key. */
export async function readMessagePages(
  area: ReadableArea,
  headKey: string,
  keys: string[],
): Promise<[string, unknown][]> {
  const pages = await area.get(keys.filter((key) => key.startsWith(`messages_of_${headKey}_`)));
  return Object.entries(pages).filter(([, page]) => page !== null);
}

/** Gives a conversation its line in the list. If it is lost, so is the line, and its pages are set aside. */
function tidyConversation(
  store: Store,
  profileId: string,
  conversationId: string,
): Promise<Conversation | undefined> {
  return store.transact(async (transaction) => {
    const list = conversationList(profileId);
    const stored = conversationDocument({ profileId, conversationId });
    const conversation = await transaction.get(stored);
    if (conversation) {
      const { conversations: staged = [] } = (await readStaging(transaction)) ?? {};
      const isStaged = staged.some(
        (each) => each.conversationId === conversationId && !each.isCopy,
      );
      if (!isStaged && !(await findItem(transaction, list, conversationId))) {
        await reinsertItem(transaction, list, entryOf(conversation));
      }
      return conversation;
    }
    await removeItems(transaction, list, [conversationId]);
    for (const [key, page] of await readMessagePages(store.area, stored.key, await store.keys())) {
      keepAside(transaction, key, page);
      transaction.remove(key);
    }
    return undefined;
  });
}

/** Makes a profile's list of conversations agree with those that are stored, and yields each. */
export async function* tidyConversations(
  store: Store,
  profileId: string,
): AsyncGenerator<Conversation> {
  const listed = (await readAll(store, conversationList(profileId))).map(({ id }) => id);
  for (const id of new Set([...listed, ...storedConversationIds(profileId, await store.keys())])) {
    const conversation = await tidyConversation(store, profileId, id);
    if (conversation) yield conversation;
  }
}
