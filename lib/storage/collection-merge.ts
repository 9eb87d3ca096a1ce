import { findItem, type Collection, type Identified } from './collection';
import { appendItems } from './collection-writes';
import { writeHead, writePage } from './paging/page-writes';
import { readHead, readPage, type PageRef } from './paging/pages';
import type { Transaction } from './store';

const compare = (a: string, b: string): number => (a < b ? -1 : Number(a > b));

/** Items made in the same instant keep their order. */
function oldestFirst<Item extends Identified>(
  collection: Collection<Item>,
  items: readonly Item[],
): Item[] {
  return items.toSorted((a, b) => compare(collection.createdAt(a), collection.createdAt(b)));
}

/** Of two copies of an item the later changed wins, and in a tie the one that is already here. */
export function supersedes<Item extends Identified>(
  collection: Collection<Item>,
  incoming: Item,
  present: Item | undefined,
): boolean {
  return !present || collection.updatedAt(incoming) > collection.updatedAt(present);
}

/** One copy of each item, oldest first. */
export function mergeItems<Item extends Identified>(
  collection: Collection<Item>,
  items: readonly Item[],
): Item[] {
  const byId = new Map<string, Item>();
  for (const item of items) {
    if (supersedes(collection, item, byId.get(item.id))) byId.set(item.id, item);
  }
  return oldestFirst(collection, [...byId.values()]);
}

/** Puts a removed item back in its place by age. An item that is already there is left alone. */
export async function reinsertItem<Item extends Identified>(
  transaction: Transaction,
  collection: Collection<Item>,
  item: Item,
): Promise<void> {
  if (await findItem(transaction, collection, item.id)) return;
  const isLater = (other: Item): boolean =>
    (compare(collection.createdAt(other), collection.createdAt(item)) ||
      compare(other.id, item.id)) > 0;
  const insertInto = (items: Item[]): Item[] =>
    items.toSpliced(items.findLastIndex((other) => !isLater(other)) + 1, 0, item);

  const { items, pages } = await readHead(transaction, collection);
  // Bisects for the first page that holds a later item.
  let [low, high] = [0, pages.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const held = await readPage(transaction, collection, pages[middle] as PageRef);
    if (held.some(isLater)) high = middle;
    else low = middle + 1;
  }
  const page = pages[low];
  if (!page) {
    writeHead(transaction, collection, { items: [], pages });
    return appendItems(transaction, collection, insertInto(items));
  }
  const held = await readPage(transaction, collection, page);
  const rewritten = writePage(transaction, collection, page.number, insertInto(held));
  writeHead(transaction, collection, { items, pages: pages.with(low, rewritten) });
}
