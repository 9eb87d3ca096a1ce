import * as z from 'zod/mini';
import type { Migration, StoredDocument } from './document';
import type { Reader } from './store';

export interface Identified {
  id: string;
}

/**
 * A list that grows without bound, oldest first. Its own key holds the newest items and names
 * the numbered pages that hold the rest, so adding an item costs the same at any length.
 */
export interface Collection<Item extends Identified> {
  key: string;
  /** The name of the array in each stored value, and in a backup. */
  field: string;
  item: z.ZodMiniType<Item>;
  migrations?: readonly Migration[];
  /** When an item was made and last changed: a merge orders by one, and the other picks the winner. */
  createdAt(item: Item): string;
  updatedAt(item: Item): string;
  /** One line per item, kept beside each page, so that a search need not read the pages. */
  indexLine?(item: Item): string;
}

export const pageRefSchema = z.object({
  number: z.int(),
  count: z.int(),
  lowestId: z.string(),
  highestId: z.string(),
  /** Changes with the page's content, so whoever watches a head hears of every edit. */
  digest: z.string(),
});
export type PageRef = z.infer<typeof pageRefSchema>;

export interface Shelf<Item> {
  items: Item[];
  /** Only the head has any. */
  pages: PageRef[];
}

/** Built once for each item schema and field, since zod prepares a schema on its first use. */
const shelfSchemas = new WeakMap<object, Map<string, z.ZodMiniType<Record<string, unknown>>>>();

function shelfDocument(
  { field, item, migrations }: Collection<Identified>,
  key: string,
): StoredDocument<Record<string, unknown>> {
  const byField = shelfSchemas.get(item) ?? new Map();
  const schema =
    byField.get(field) ??
    z.object({ [field]: z.array(item), pages: z.optional(z.array(pageRefSchema)) });
  shelfSchemas.set(item, byField.set(field, schema));
  return { key, schema, migrations };
}

export function headDocument(
  collection: Collection<Identified>,
): StoredDocument<Record<string, unknown>> {
  return shelfDocument(collection, collection.key);
}

export function pageDocument(
  collection: Collection<Identified>,
  number: number,
): StoredDocument<Record<string, unknown>> {
  return shelfDocument(collection, `${collection.key}_page_${number}`);
}

const indexSchema = z.object({ lines: z.string() });

export function indexDocument(
  collection: Collection<Identified>,
  number: number,
): StoredDocument<{ lines: string }> {
  return { key: `${collection.key}_index_${number}`, schema: indexSchema };
}

export async function readHead<Item extends Identified>(
  reader: Reader,
  collection: Collection<Item>,
): Promise<Shelf<Item>> {
  const head = await reader.get(headDocument(collection));
  return {
    items: (head?.[collection.field] ?? []) as Item[],
    pages: (head?.pages ?? []) as PageRef[],
  };
}

export async function readPage<Item extends Identified>(
  reader: Reader,
  collection: Collection<Item>,
  { number }: PageRef,
): Promise<Item[]> {
  const page = await reader.get(pageDocument(collection, number));
  return (page?.[collection.field] ?? []) as Item[];
}

export function mayHold({ lowestId, highestId }: PageRef, id: string): boolean {
  return lowestId <= id && id <= highestId;
}

export async function countItems(
  reader: Reader,
  collection: Collection<Identified>,
): Promise<number> {
  const { items, pages } = await readHead(reader, collection);
  return pages.reduce((total, page) => total + page.count, items.length);
}

/** Everything, oldest first. */
export async function readAll<Item extends Identified>(
  reader: Reader,
  collection: Collection<Item>,
): Promise<Item[]> {
  const { items, pages } = await readHead(reader, collection);
  if (pages.length === 0) return [...items];
  const older = await Promise.all(pages.map((page) => readPage(reader, collection, page)));
  // Outside a transaction, items may have moved between the two reads.
  const digests = (refs: PageRef[]): string => refs.map((page) => page.number + page.digest).join();
  const isSteady = digests((await readHead(reader, collection)).pages) === digests(pages);
  return isSteady ? [...older.flat(), ...items] : readAll(reader, collection);
}

/** The newest items, newest first, reading no more pages than it takes. */
export async function readNewest<Item extends Identified>(
  reader: Reader,
  collection: Collection<Item>,
  limit: number,
): Promise<Item[]> {
  const { items, pages } = await readHead(reader, collection);
  // By id, since an item may move from the head to a page between two reads.
  const newest = new Map(items.toReversed().map((item) => [item.id, item]));
  for (const page of pages.toReversed()) {
    if (newest.size >= limit) break;
    for (const item of (await readPage(reader, collection, page)).toReversed()) {
      newest.set(item.id, item);
    }
  }
  return [...newest.values()].slice(0, limit);
}

export async function findItems<Item extends Identified>(
  reader: Reader,
  collection: Collection<Item>,
  ids: readonly string[],
): Promise<Item[]> {
  if (ids.length === 0) return [];
  const wanted = new Set(ids);
  const { items, pages } = await readHead(reader, collection);
  const inHead = items.filter((item) => wanted.delete(item.id));
  const missing = [...wanted];
  const older = await Promise.all(
    pages
      .filter((page) => missing.some((id) => mayHold(page, id)))
      .map((page) => readPage(reader, collection, page)),
  );
  return [...older.flat().filter((item) => wanted.has(item.id)), ...inHead];
}

export async function findItem<Item extends Identified>(
  reader: Reader,
  collection: Collection<Item>,
  id: string,
): Promise<Item | undefined> {
  return (await findItems(reader, collection, [id]))[0];
}
