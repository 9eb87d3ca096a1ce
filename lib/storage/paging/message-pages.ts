import * as z from 'zod/mini';
import { conversationSchema, type Conversation } from '@/lib/core/conversation';
import { messageSchema, type Message } from '@/lib/core/message';
import type { Spread, StoredDocument } from '../document';
import type { Reader } from '../store';
import { addCodes } from '../version-1-sentences';

// A long conversation keeps its latest messages under its own key, and the rest in pages.

/** A scene is shorter than this, and stays in one piece. */
const LONGEST_WHOLE = 40;
/** Both are small, since the latest messages are written again with every turn. */
const PAGE_SIZE = 8;
const FEWEST_LATEST = 4;
const CONVERSATIONS_KNOWN = 3;

const headSchema = z.extend(conversationSchema, {
  /** `revision` changes when a page does, though not when one is added. */
  older: z.optional(z.object({ pages: z.int().check(z.nonnegative()), revision: z.string() })),
});
type Head = z.infer<typeof headSchema>;

export function conversationHead(key: string): StoredDocument<Head> {
  return { key, schema: headSchema, migrations: [addCodes] };
}

const pageSchema = z.object({ messages: z.array(messageSchema) });

export function messagePage(key: string, number: number): StoredDocument<{ messages: Message[] }> {
  return { key: `messages_of_${key}_${number}`, schema: pageSchema };
}

/** Pages by revision, so that a turn reads no more than it writes. They must not be altered. */
const known = new Map<string, (Message[] | undefined)[]>();

async function readPages(reader: Reader, key: string, older: Head['older']): Promise<Message[][]> {
  if (!older) return [];
  const before = known.get(older.revision) ?? [];
  const pages = await Promise.all(
    Array.from(
      { length: older.pages },
      async (_page, at) => before[at] ?? (await reader.get(messagePage(key, at + 1)))?.messages,
    ),
  );
  known.delete(older.revision);
  known.set(older.revision, pages);
  for (const revision of [...known.keys()].slice(0, -CONVERSATIONS_KNOWN)) known.delete(revision);
  return pages.map((page) => page ?? []);
}

function isSame(page: Message[], other: Message[]): boolean {
  const isUntouched = page.length === other.length && page.every((each, at) => each === other[at]);
  // Parsing puts the fields in the order that a stored page was read in.
  return (
    isUntouched ||
    JSON.stringify(pageSchema.parse({ messages: page }).messages) === JSON.stringify(other)
  );
}

export function inMessagePages(key: string): Spread<Conversation> {
  const headDocument = conversationHead(key);
  return {
    async read(reader) {
      const head = await reader.get(headDocument);
      if (!head?.older) return head;
      const { older, ...conversation } = head;
      const pages = await readPages(reader, key, older);
      return { ...conversation, messages: [...pages.flat(), ...head.messages] };
    },

    async write(transaction, conversation) {
      const { older } = (await transaction.get(headDocument)) ?? {};
      const before = await readPages(transaction, key, older);
      const { messages = [] } = conversation ?? {};
      const pages =
        messages.length > LONGEST_WHOLE
          ? Math.floor((messages.length - FEWEST_LATEST) / PAGE_SIZE)
          : 0;
      let isRevised = pages < before.length;
      for (let at = pages; at < before.length; at += 1)
        transaction.remove(messagePage(key, at + 1).key);
      for (let at = 0; at < pages; at += 1) {
        const [page, stored] = [messages.slice(at * PAGE_SIZE, (at + 1) * PAGE_SIZE), before[at]];
        if (stored && isSame(page, stored)) continue;
        isRevised ||= stored !== undefined;
        transaction.put(messagePage(key, at + 1), { messages: page });
      }
      if (!conversation) return transaction.remove(key);
      const revision = older && !isRevised ? older.revision : crypto.randomUUID();
      transaction.put(headDocument, {
        ...conversation,
        messages: messages.slice(pages * PAGE_SIZE),
        ...(pages > 0 && { older: { pages, revision } }),
      });
    },
  };
}
