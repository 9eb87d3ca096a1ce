import { refOf, type Conversation, type ConversationRef } from '@/lib/core/conversation';
import { findItem, type Collection, type Identified } from './collection';
import { reinsertItem, supersedes } from './collection-merge';
import { putItems } from './collection-writes';
import type { StoredDocument } from './document';
import { conversationDocument, conversationList } from './documents';
import { adoptPages, type LoadedPage } from './paging/adopt-pages';
import { createPageCache } from './paging/page-cache';
import { freePageNumber, PAGE_SIZE, removePage, writePage } from './paging/page-writes';
import { readHead } from './paging/pages';
import { stagingDocument, type StoredStaging } from './paging/staging-document';
import { listNamed, portableLists } from './portable';
import type { Reader, Transaction } from './store';

/** The most items that one call of `stageItems` should bring. */
export const ITEMS_STAGED_AT_ONCE = PAGE_SIZE;

/** A restore in progress. Nothing that it has staged is seen until it commits. */
export interface Staging extends Pick<StoredStaging, 'id' | 'touchedAt' | 'conversations'> {
  /** Those for whom anything is staged. */
  profileIds: string[];
}

export function stagedConversationDocument(
  staged: ConversationRef & { isCopy: boolean },
): StoredDocument<Conversation> {
  const stored = conversationDocument(staged);
  return staged.isCopy ? { ...stored, key: `restore_${stored.key}`, spread: undefined } : stored;
}

export async function readStaging(reader: Reader): Promise<Staging | undefined> {
  const stored = await reader.get(stagingDocument);
  if (!stored) return undefined;
  const { pages, ...staging } = stored;
  const owners = [...pages, ...staging.conversations].map(({ profileId }) => profileId);
  return { ...staging, profileIds: [...new Set(owners)] };
}

export function beginStaging(transaction: Transaction, id: string, now: Date): void {
  transaction.put(stagingDocument, { id, touchedAt: now.getTime(), pages: [], conversations: [] });
}

async function begun(transaction: Transaction): Promise<StoredStaging> {
  const staging = await transaction.get(stagingDocument);
  if (!staging) throw new Error('No restore has begun.');
  return staging;
}

export async function stageItems(
  transaction: Transaction,
  { profileId, collection }: { profileId: string; collection: Collection<Identified> },
  items: Identified[],
  now: Date,
): Promise<void> {
  const staging = await begun(transaction);
  const list = collection.field;
  const earlier = staging.pages.filter(
    (each) => each.profileId === profileId && each.list === list,
  );
  const taken = [
    ...(await readHead(transaction, collection)).pages,
    ...earlier.map(({ page }) => page),
  ];
  const number = await freePageNumber(transaction, collection, taken);
  const page = writePage(transaction, collection, number, items);
  const pages = [...staging.pages, { profileId, list, page }];
  transaction.put(stagingDocument, { ...staging, pages, touchedAt: now.getTime() });
}

export async function stageConversations(
  transaction: Transaction,
  incoming: readonly Conversation[],
  now: Date,
): Promise<void> {
  const staging = await begun(transaction);
  const added = await Promise.all(
    incoming.map(async (conversation) => {
      const ref = refOf(conversation);
      const staged = { ...ref, isCopy: await transaction.has(conversationDocument(ref).key) };
      transaction.put(stagedConversationDocument(staged), conversation);
      return staged;
    }),
  );
  const conversations = [...staging.conversations, ...added];
  transaction.put(stagingDocument, { ...staging, conversations, touchedAt: now.getTime() });
}

/** So few are put in one by one, which reads little of a long list. */
const FEW = 30;

/** What was merged into each list, by its field: the ids where they were few. */
export type Merged = Record<string, string[] | 'many'>;

/** Merges a profile's staged items into its lists. Null if some are lost: the caller must not commit. */
export type StagedMerge = (transaction: Transaction, profileId: string) => Promise<Merged | null>;

async function mergeFew(
  transaction: Transaction,
  collection: Collection<Identified>,
  { ref, items }: LoadedPage<Identified>,
): Promise<void> {
  for (const item of items) {
    const present = await findItem(transaction, collection, item.id);
    if (!present) await reinsertItem(transaction, collection, item);
    else if (supersedes(collection, item, present)) await putItems(transaction, collection, [item]);
  }
  removePage(transaction, collection, ref);
}

/** Reads what the merge will need, while saving can still go on. */
export async function prepareMerge(reader: Reader): Promise<StagedMerge> {
  const cache = createPageCache();
  const seen = new Set<string>();
  for (const { profileId, list, page } of (await reader.get(stagingDocument))?.pages ?? []) {
    const collection = listNamed(profileId, list);
    const isWanted = page.count > FEW && !seen.has(collection.key);
    const present = isWanted ? (await readHead(reader, collection)).pages : [];
    if (isWanted) seen.add(collection.key);
    // One at a time, so that other requests are answered in between.
    for (const each of [...present, page]) await cache.read(reader, collection, each);
  }

  return async (transaction, profileId) => {
    const { pages } = await begun(transaction);
    const merged: Merged = {};
    for (const collection of portableLists(profileId)) {
      const staged = await Promise.all(
        pages
          .filter((each) => each.profileId === profileId && each.list === collection.field)
          .map(async ({ page }) => ({
            ref: page,
            items: await cache.read(transaction, collection, page),
          })),
      );
      if (staged.some(({ ref, items }) => items.length !== ref.count)) return null;
      const [first, second] = staged;
      if (!first) continue;
      const isFew = !second && first.items.length <= FEW;
      await (isFew
        ? mergeFew(transaction, collection, first)
        : adoptPages(transaction, collection, staged, cache));
      merged[collection.field] = isFew ? first.items.map(({ id }) => id) : 'many';
    }
    return merged;
  };
}

/** For when all that was staged has been merged. */
export function endStaging(transaction: Transaction): void {
  transaction.remove(stagingDocument.key);
}

export async function discardStaging(transaction: Transaction): Promise<void> {
  const { pages, conversations } = await begun(transaction);
  for (const { profileId, list, page } of pages) {
    removePage(transaction, listNamed(profileId, list), page);
  }
  for (const staged of conversations) {
    const list = conversationList(staged.profileId);
    const isInUse = !staged.isCopy && (await findItem(transaction, list, staged.conversationId));
    if (!isInUse) transaction.drop(stagedConversationDocument(staged));
  }
  endStaging(transaction);
}
