import { refOf, type Conversation } from '@/lib/core/conversation';
import type { RestoreChunk, RestoreEnding } from '@/lib/core/restore';
import { wordKey, type SavedWord } from '@/lib/core/word';
import { readAll } from '@/lib/storage/collection';
import { mergeItems, supersedes } from '@/lib/storage/collection-merge';
import { PAGE_SIZE } from '@/lib/storage/collection-writes';
import { mergeConversations } from '@/lib/storage/conversation-merge';
import { conversationDocument, rosterDocument } from '@/lib/storage/documents';
import { savedWords } from '@/lib/storage/saved-words';
import type { Reader } from '@/lib/storage/store';
import type { Contents, ListContents } from './format';

/** Far below the 64 MB that Chrome allows a message, and quick for the worker to store. */
const CHUNK_CHARACTERS = 2_000_000;

export interface Counts {
  added: number;
  updated: number;
  unchanged: number;
}

/** What a restore or an import would do now. The worker merges again when it commits. */
export interface RestorePlan {
  changes: (Counts & { profileId: string; list: string })[];
  newProfileIds: string[];
  chunks: RestoreChunk[];
  ending: RestoreEnding;
}

function split<Item>(items: readonly Item[], maxCount: number): Item[][] {
  const pieces: Item[][] = [];
  let room = 0;
  for (const item of items) {
    const { length } = JSON.stringify(item);
    if (length > room || pieces.at(-1)?.length === maxCount) {
      pieces.push([]);
      room = CHUNK_CHARACTERS;
    }
    pieces.at(-1)?.push(item);
    room -= length;
  }
  return pieces;
}

/** A word saved on two machines has two ids, and must still not come in twice. */
function withoutTwins(incoming: SavedWord[], present: SavedWord[], language: string): SavedWord[] {
  const ids = new Set(present.map(({ id }) => id));
  const keys = new Set(present.map(({ lemma }) => wordKey(lemma, language)));
  return incoming.filter(({ id, lemma }) => ids.has(id) || !keys.has(wordKey(lemma, language)));
}

async function planList(reader: Reader, plan: RestorePlan, contents: ListContents): Promise<void> {
  const { profileId, collection } = contents;
  const list = collection.field;
  const present = new Map((await readAll(reader, collection)).map((item) => [item.id, item]));
  const incoming = mergeItems(collection, contents.items);
  let wanted = incoming.filter((item) => supersedes(collection, item, present.get(item.id)));
  if (collection.key === savedWords(profileId).key) {
    const language = plan.ending.profiles.find(({ id }) => id === profileId)?.language ?? 'en';
    wanted = withoutTwins(wanted as SavedWord[], [...present.values()] as SavedWord[], language);
  }
  const updated = wanted.filter(({ id }) => present.has(id)).length;
  const unchanged = incoming.length - wanted.length;
  plan.changes.push({ profileId, list, added: wanted.length - updated, updated, unchanged });
  for (const items of split(wanted, PAGE_SIZE))
    plan.chunks.push({ kind: 'items', profileId, list, items });
}

async function planConversations(
  reader: Reader,
  plan: RestorePlan,
  incoming: Conversation[],
): Promise<void> {
  const compared = await Promise.all(
    incoming.map(async (conversation) => {
      const present = await reader.get(conversationDocument(refOf(conversation)));
      if (!present) return 'added';
      return mergeConversations(present, conversation) === present ? 'unchanged' : 'updated';
    }),
  );
  // The conversations themselves are counted, since their list does not show every turn.
  for (const change of plan.changes.filter(({ list }) => list === 'conversations')) {
    const own = compared.filter((_, index) => incoming[index]?.profileId === change.profileId);
    for (const outcome of ['added', 'updated', 'unchanged'] as const) {
      change[outcome] = own.filter((each) => each === outcome).length;
    }
  }
  const wanted = incoming.filter((_, index) => compared[index] !== 'unchanged');
  for (const conversations of split(wanted, 100))
    plan.chunks.push({ kind: 'conversations', conversations });
}

export async function planRestore(reader: Reader, contents: Contents): Promise<RestorePlan> {
  const { profiles, activeId, settings, drafts } = contents;
  const here = new Set((await reader.get(rosterDocument))?.profiles.map(({ id }) => id));
  const plan: RestorePlan = {
    changes: [],
    newProfileIds: profiles.map(({ id }) => id).filter((id) => !here.has(id)),
    chunks: [],
    ending: { profiles, activeId, settings, drafts },
  };
  for (const list of contents.lists) await planList(reader, plan, list);
  await planConversations(reader, plan, contents.conversations);
  return plan;
}

/** An import is a restore of one list, into a profile that is already here. */
export function planImport(reader: Reader, list: ListContents): Promise<RestorePlan> {
  const nothingElse = { profiles: [], activeId: null, settings: {}, drafts: [], conversations: [] };
  return planRestore(reader, { ...nothingElse, lists: [list] });
}
