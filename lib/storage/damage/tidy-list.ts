import type { Collection, Identified } from '../collection';
import { adoptPages } from '../paging/adopt-pages';
import { removePage, writeHead, writePage } from '../paging/page-writes';
import { indexDocument, pageDocument, readHead, readPage } from '../paging/pages';
import type { AreaReader, Store, Transaction } from '../store';
import { loadPages, pageNumbers } from './lost-pages';

/** Whether a list's keys are those that its head names. It reads no page. */
export async function hasItsKeys(
  reader: AreaReader,
  list: Collection<Identified>,
  keys: ReadonlySet<string>,
): Promise<boolean> {
  const { pages } = await readHead(reader, list);
  return pages.every(
    ({ number }) =>
      keys.has(pageDocument(list, number).key) &&
      (!list.indexLine || keys.has(indexDocument(list, number).key)),
  );
}

/** The pages that are stored, and that neither the head nor a restore names. */
export async function strayPages(
  reader: AreaReader,
  list: Collection<Identified>,
  keys: Iterable<string>,
): ReturnType<typeof loadPages> {
  const named = new Set((await readHead(reader, list)).pages.map(({ number }) => number));
  const numbers = (await pageNumbers(reader.area, list, keys)).filter((each) => !named.has(each));
  return numbers.length > 0 ? loadPages(reader.area, list, numbers) : [];
}

/** Makes a page's reference and its index agree with what it holds. Returns its items. */
async function tidyPage(
  transaction: Transaction,
  list: Collection<Identified>,
  number: number,
): Promise<Identified[]> {
  const head = await readHead(transaction, list);
  const page = head.pages.find((each) => each.number === number);
  if (!page) return [];
  const items = await readPage(transaction, list, page);
  const index = list.indexLine && (await transaction.get(indexDocument(list, number)));
  const lines = list.indexLine && items.map(list.indexLine).join('\n');
  if (items.length > 0 && items.length === page.count && index?.lines === lines) return items;
  const rewritten = items.length > 0 ? [writePage(transaction, list, number, items)] : [];
  if (items.length === 0) removePage(transaction, list, page);
  const pages = head.pages.flatMap((each) => (each === page ? rewritten : each));
  writeHead(transaction, list, { ...head, pages });
  return items;
}

/** Reads all of a list, a page at a time so that saving can go on, and takes stray pages back in. */
export async function tidyList(store: Store, list: Collection<Identified>): Promise<void> {
  const head = await store.transact((transaction) => readHead(transaction, list));
  const ids = head.items.map(({ id }) => id);
  for (const { number } of head.pages) {
    const items = await store.transact((transaction) => tidyPage(transaction, list, number));
    ids.push(...items.map(({ id }) => id));
  }
  await store.transact(async (transaction) => {
    const strays = await strayPages(store, list, await store.keys());
    // Read here, so that what is damaged in them is set aside.
    await Promise.all(strays.map(({ ref }) => readPage(transaction, list, ref)));
    const hasDoubles = new Set(ids).size < ids.length;
    if (strays.length > 0 || hasDoubles) await adoptPages(transaction, list, strays);
  });
}
