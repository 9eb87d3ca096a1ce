import { hashOf } from '@/lib/core/text/hash';
import type { Collection, Identified } from './collection';
import { decode } from './document';
import { headDocument, readHead, readPage } from './paging/pages';
import { setAsideDocument } from './set-aside';
import type { AreaReader, Reader } from './store';

/** A run of a few hundred items at most. */
export interface ListPart<Item> {
  name: string;
  /** Changes when its items do. */
  digest: string;
  count: number;
  read(): Promise<Item[]>;
}

/** A list's parts, oldest first, for work that reads only those that have changed. */
export async function listParts<Item extends Identified>(
  reader: Reader,
  collection: Collection<Item>,
): Promise<ListPart<Item>[]> {
  const { items, pages } = await readHead(reader, collection);
  const older = pages.map((page) => {
    let read: Promise<Item[]> | undefined;
    return {
      name: String(page.number),
      digest: page.digest,
      count: page.count,
      read: () => (read ??= readPage(reader, collection, page)),
    };
  });
  const digest = hashOf(JSON.stringify(items)).toString(36);
  return [...older, { name: 'newest', digest, count: items.length, read: async () => items }];
}

/** Whether an item may be missing from a list because it could not be read. */
export async function mayBeDamaged(
  reader: AreaReader,
  collection: Collection<Identified>,
): Promise<boolean> {
  const [head, setAside] = await Promise.all([
    reader.area.get([collection.key]),
    reader.get(setAsideDocument),
  ]);
  // Damage that was met a moment ago has yet to be reported.
  const isSound = decode(headDocument(collection), head[collection.key]).state === 'read';
  return !isSound || (setAside?.entries ?? []).some(({ key }) => key.startsWith(collection.key));
}
