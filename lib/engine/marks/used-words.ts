import type { ConversationEntry } from '@/lib/core/conversation';
import type { FormsContext } from '@/lib/core/marks/forms-context';
import { wordsSaidIn } from '@/lib/core/marks/said-words';
import { findItems, readAll } from '@/lib/storage/collection';
import type { KeptLines } from '@/lib/storage/collection-summary';
import { conversationDocument, conversationList } from '@/lib/storage/documents';
import { savedWords } from '@/lib/storage/saved-words';
import type { Ports } from '../ports';
import { keepLines, readKept } from './kept-lines';
import type { Finder } from './vocabulary';

/** So many conversations are read before the first marks are shown. */
const AT_ONCE = 5;

export interface UsedWords {
  ids: Set<string>;
  /** Adds to `ids` from the conversations that are still unread. Null when there are none. */
  readOlder: (() => Promise<void>) | null;
}

const nameOf = ({ id, updatedAt }: ConversationEntry): string => `${id} ${updatedAt}`;

/** The saved words that the learner has said, rightly and unprompted, since saving them. */
export async function readUsedWords(
  { store, now }: Ports,
  profileId: string,
  find: Finder,
  forms: FormsContext,
  forgottenUntil: string,
): Promise<UsedWords> {
  const [entries, kept] = await Promise.all([
    readAll(store, conversationList(profileId)),
    readKept(store, profileId, 'used'),
  ]);
  const ids = new Set<string>();
  const keep: KeptLines = {};
  // A conversation's entry changes by the hour, so within that hour it tells nothing.
  const thisHour = now().toISOString().slice(0, 13);

  function take(entry: ConversationEntry, lines: string): void {
    if (entry.updatedAt < thisHour) keep[nameOf(entry)] = lines;
    for (const line of lines.split('\n')) {
      const [id = '', at = ''] = line.split('\t');
      if (at > forgottenUntil) ids.add(id);
    }
  }

  async function read(batch: ConversationEntry[]): Promise<void> {
    const found = [];
    for (const entry of batch) {
      const ref = { profileId, conversationId: entry.id };
      const conversation = await store.get(conversationDocument(ref));
      const said = conversation ? wordsSaidIn(conversation, find, forms) : [];
      found.push({ entry, latest: new Map(said.map(({ entry: id, at }) => [id, at])) });
    }
    const saidIds = found.flatMap(({ latest }) => [...latest.keys()]);
    const words = await findItems(store, savedWords(profileId), saidIds);
    for (const { entry, latest } of found) {
      const since = words.filter(({ id, savedAt }) => (latest.get(id) ?? '') >= savedAt);
      take(entry, since.map(({ id }) => `${id}\t${latest.get(id)}`).join('\n'));
    }
    if (batch.some((entry) => nameOf(entry) in keep))
      void keepLines(store, profileId, 'used', { ...keep });
  }

  const unread: ConversationEntry[] = [];
  for (const entry of entries) {
    const lines = kept[nameOf(entry)];
    if (lines === undefined) unread.push(entry);
    else take(entry, lines);
  }
  unread.sort((a, b) => b.updatedAt.localeCompare(a.updatedAt));
  await read(unread.splice(0, AT_ONCE));
  return { ids, readOlder: unread.length > 0 ? () => read(unread) : null };
}
