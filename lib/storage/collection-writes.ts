import type { Collection, Identified } from './collection';
import {
  freePageNumber,
  HEAD_SIZE,
  PAGE_SIZE,
  removePage,
  writeHead,
  writePage,
} from './paging/page-writes';
import { mayHold, readHead, readPage, type PageRef } from './paging/pages';
import type { Transaction } from './store';

function byId<Item extends Identified>(items: readonly Item[]): Item[] {
  return items.toSorted((a, b) => (a.id < b.id ? -1 : 1));
}

/** Adds items whose ids are new. */
export async function appendItems<Item extends Identified>(
  transaction: Transaction,
  collection: Collection<Item>,
  added: readonly Item[],
): Promise<void> {
  if (added.length === 0) return;
  const head = await readHead(transaction, collection);
  const items = [...head.items, ...added];
  const pages = [...head.pages];
  const spilled = items.length > HEAD_SIZE ? items.splice(0, items.length - HEAD_SIZE / 2) : [];
  const last = pages.at(-1);
  if (last && last.count < PAGE_SIZE && spilled.length > 0) {
    const kept = await readPage(transaction, collection, last);
    const filled = [...kept, ...spilled.splice(0, PAGE_SIZE - kept.length)];
    pages[pages.length - 1] = writePage(transaction, collection, last.number, filled);
  }
  while (spilled.length > 0) {
    const number = await freePageNumber(transaction, collection, pages);
    pages.push(writePage(transaction, collection, number, spilled.splice(0, PAGE_SIZE)));
  }
  writeHead(transaction, collection, { items, pages });
}

/** Replaces each named item where it lies, or drops it for null. Returns the items as they were. */
async function editItems<Item extends Identified>(
  transaction: Transaction,
  collection: Collection<Item>,
  edits: ReadonlyMap<string, Item | null>,
): Promise<Item[]> {
  const found: Item[] = [];
  const waiting = new Set(edits.keys());
  const edit = (items: Item[]): Item[] =>
    items.flatMap((item) => {
      if (!waiting.delete(item.id)) return [item];
      found.push(item);
      return edits.get(item.id) ?? [];
    });

  const head = await readHead(transaction, collection);
  const items = edit(head.items);
  const pages = [...head.pages];
  for (const [position, page] of head.pages.entries()) {
    if (![...waiting].some((id) => mayHold(page, id))) continue;
    const foundBefore = found.length;
    const edited = edit(await readPage(transaction, collection, page));
    if (found.length === foundBefore) continue;
    pages[position] = writePage(transaction, collection, page.number, edited);
    if (edited.length === 0) removePage(transaction, collection, page);
  }
  if (found.length > 0) {
    writeHead(transaction, collection, { items, pages: pages.filter((page) => page.count > 0) });
  }
  return found;
}

/** Replaces the items that are there, and adds the rest. */
export async function putItems<Item extends Identified>(
  transaction: Transaction,
  collection: Collection<Item>,
  items: readonly Item[],
): Promise<void> {
  const fresh = new Map(items.map((item) => [item.id, item]));
  for (const { id } of await editItems(transaction, collection, fresh)) fresh.delete(id);
  await appendItems(transaction, collection, [...fresh.values()]);
}

/** Returns what it removed. */
export function removeItems<Item extends Identified>(
  transaction: Transaction,
  collection: Collection<Item>,
  ids: readonly string[],
): Promise<Item[]> {
  return editItems(transaction, collection, new Map(ids.map((id) => [id, null])));
}

/** Replaces the whole list. It lays the items out by id, so that each is found by reading a single page. */
export async function replaceItems<Item extends Identified>(
  transaction: Transaction,
  collection: Collection<Item>,
  items: readonly Item[],
): Promise<void> {
  await removeList(transaction, collection);
  const older = byId(items);
  const newest = older.splice(-HEAD_SIZE / 2);
  const pages = Array.from({ length: Math.ceil(older.length / PAGE_SIZE) }, (_page, index) =>
    writePage(
      transaction,
      collection,
      index + 1,
      older.slice(index * PAGE_SIZE, (index + 1) * PAGE_SIZE),
    ),
  );
  writeHead(transaction, collection, { items: newest, pages });
}

/** Adds new items to a list that is kept in the order of its ids. */
export async function insertById<Item extends Identified>(
  transaction: Transaction,
  collection: Collection<Item>,
  added: readonly Item[],
): Promise<void> {
  if (added.length === 0) return;
  const head = await readHead(transaction, collection);
  const waiting = byId(added);
  const pages: PageRef[] = [];
  for (const page of head.pages) {
    const beyond = waiting.findIndex(({ id }) => id > page.highestId);
    const own = waiting.splice(0, beyond < 0 ? waiting.length : beyond);
    if (own.length === 0) {
      pages.push(page);
      continue;
    }
    const items = byId([...(await readPage(transaction, collection, page)), ...own]);
    // With room to spare, so that one more item does not split a full page.
    const first = items.splice(0, items.length > 2 * PAGE_SIZE ? PAGE_SIZE : items.length);
    pages.push(writePage(transaction, collection, page.number, first));
    while (items.length > 0) {
      const number = await freePageNumber(transaction, collection, [...head.pages, ...pages]);
      pages.push(writePage(transaction, collection, number, items.splice(0, PAGE_SIZE)));
    }
  }
  const newest = byId([...head.items, ...waiting]);
  writeHead(transaction, collection, { items: [], pages });
  await appendItems(transaction, collection, newest);
}

export async function removeList(
  transaction: Transaction,
  collection: Collection<Identified>,
): Promise<void> {
  for (const page of (await readHead(transaction, collection)).pages) {
    removePage(transaction, collection, page);
  }
  transaction.remove(collection.key);
}
