import { hashOf } from '@/lib/core/text/hash';
import type { Collection, Identified } from '../collection';
import type { Transaction } from '../store';
import { headDocument, indexDocument, pageDocument, type PageRef, type Part } from './pages';

/** The head is rewritten on every addition, so it stays small; a full one keeps its newer half. */
export const HEAD_SIZE = 60;
export const PAGE_SIZE = 240;

export function writeHead<Item extends Identified>(
  transaction: Transaction,
  collection: Collection<Item>,
  { items, pages }: Part<Item>,
): void {
  transaction.put(headDocument(collection), { [collection.field]: items, pages });
}

/** It only has to tell one content of a page from the next. */
function digestOf(items: readonly Identified[]): string {
  return hashOf(JSON.stringify(items)).toString(36);
}

/** A page counts only once a head names it. */
export function writePage<Item extends Identified>(
  transaction: Transaction,
  collection: Collection<Item>,
  number: number,
  items: Item[],
): PageRef {
  transaction.put(pageDocument(collection, number), { [collection.field]: items });
  if (collection.indexLine) {
    const lines = items.map(collection.indexLine).join('\n');
    transaction.put(indexDocument(collection, number), { lines });
  }
  return describePage(number, items);
}

export function describePage(number: number, items: readonly Identified[]): PageRef {
  const ids = items.map((item) => item.id).sort();
  const [lowestId = '', highestId = ''] = [ids[0], ids.at(-1)];
  return { number, count: items.length, lowestId, highestId, digest: digestOf(items) };
}

export function removePage(
  transaction: Transaction,
  collection: Collection<Identified>,
  { number }: PageRef,
): void {
  transaction.remove(pageDocument(collection, number).key);
  if (collection.indexLine) transaction.remove(indexDocument(collection, number).key);
}

/** Steps over pages that no head names: they may be all that is left of a damaged head. */
export async function freePageNumber(
  transaction: Transaction,
  collection: Collection<Identified>,
  taken: readonly PageRef[],
): Promise<number> {
  let number = Math.max(0, ...taken.map((page) => page.number)) + 1;
  while (await transaction.has(pageDocument(collection, number).key)) number += 1;
  return number;
}
