import * as z from 'zod/mini';
import type { Collection, Identified } from '../collection';
import type { StoredDocument } from '../document';
import type { Reader } from '../store';

// A list's own key, the head, holds the newest items and names the numbered pages that hold the rest.

export const pageRefSchema = z.object({
  number: z.int(),
  count: z.int(),
  lowestId: z.string(),
  highestId: z.string(),
  /** Changes with the page's content, so whoever watches a head hears of every edit. */
  digest: z.string(),
});
export type PageRef = z.infer<typeof pageRefSchema>;

/** What one key of a list holds: the head, or a page. */
export interface Part<Item> {
  items: Item[];
  /** Only the head has any. */
  pages: PageRef[];
}

/** Built once for each item schema and field, since zod prepares a schema on its first use. */
const partSchemas = new WeakMap<object, Map<string, z.ZodMiniType<Record<string, unknown>>>>();

function partDocument(
  { field, item, migrations }: Collection<Identified>,
  key: string,
): StoredDocument<Record<string, unknown>> {
  const byField = partSchemas.get(item) ?? new Map();
  const schema =
    byField.get(field) ??
    z.object({ [field]: z.array(item), pages: z.optional(z.array(pageRefSchema)) });
  partSchemas.set(item, byField.set(field, schema));
  return { key, schema, migrations };
}

export function headDocument(
  collection: Collection<Identified>,
): StoredDocument<Record<string, unknown>> {
  return { ...partDocument(collection, collection.key), headOf: collection };
}

export function pageDocument(
  collection: Collection<Identified>,
  number: number,
): StoredDocument<Record<string, unknown>> {
  return partDocument(collection, `${collection.key}_page_${number}`);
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
): Promise<Part<Item>> {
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
