import {
  findItem,
  readHead,
  readPage,
  type Collection,
  type Identified,
  type PageRef,
} from './collection';
import {
  appendItems,
  freePageNumber,
  HEAD_SIZE,
  PAGE_SIZE,
  removePage,
  writeHead,
  writePage,
} from './collection-writes';
import { createPageCache, type PageCache } from './page-cache';
import type { Transaction } from './store';

export interface LoadedPage<Item> {
  ref: PageRef;
  items: Item[];
}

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

/**
 * Merges pages that were written ahead, and that no head names yet, into the collection. A page
 * that the merge leaves whole is only named, so the write is small unless two histories interleave.
 */
export async function adoptPages<Item extends Identified>(
  transaction: Transaction,
  collection: Collection<Item>,
  staged: readonly LoadedPage<Item>[],
  cache: PageCache = createPageCache(),
): Promise<void> {
  const head = await readHead(transaction, collection);
  const present = await Promise.all(
    head.pages.map(async (ref) => ({ ref, items: await cache.read(transaction, collection, ref) })),
  );
  const itemsOf = (pages: readonly LoadedPage<Item>[]): Item[] =>
    pages.flatMap((page) => page.items);
  const older = mergeItems(collection, [...itemsOf(present), ...head.items, ...itemsOf(staged)]);
  const newest = older.splice(older.length > HEAD_SIZE ? -HEAD_SIZE / 2 : 0);

  const candidates = [...present, ...staged];
  const startingWith = new Map(candidates.map((page) => [page.items[0], page]));
  const taken = candidates.map(({ ref }) => ref);
  const pages: PageRef[] = [];
  const loose: Item[] = [];
  async function writeLoose(): Promise<void> {
    while (loose.length > 0) {
      const number = await freePageNumber(transaction, collection, [...taken, ...pages]);
      pages.push(writePage(transaction, collection, number, loose.splice(0, PAGE_SIZE)));
    }
  }

  for (let at = 0; at < older.length;) {
    const page = startingWith.get(older[at]);
    if (page?.items.every((item, offset) => item === older[at + offset])) {
      await writeLoose();
      pages.push(page.ref);
      at += page.items.length;
    } else {
      loose.push(older[at++] as Item);
    }
  }
  await writeLoose();
  for (const ref of taken) if (!pages.includes(ref)) removePage(transaction, collection, ref);
  writeHead(transaction, collection, { items: newest, pages });
}
