import type { Collection, Identified } from './collection';
import { encode, type StoredDocument } from './document';
import { headDocument } from './paging/pages';

/** A whole list as a file holds it, with the version of its format. */
export function encodeList<Item extends Identified>(
  collection: Collection<Item>,
  items: readonly Item[],
): unknown {
  return encode(headDocument(collection), { [collection.field]: items });
}

/** Checks a list from a file with `open`, which brings it up to the current version. */
export function decodeList<Item extends Identified>(
  collection: Collection<Item>,
  raw: unknown,
  open: <Value>(stored: StoredDocument<Value>, raw: unknown) => Value | undefined,
): Item[] {
  return (open(headDocument(collection), raw)?.[collection.field] ?? []) as Item[];
}
