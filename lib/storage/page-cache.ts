import { readHead, readPage, type Collection, type Identified, type PageRef } from './collection';
import type { Reader } from './store';

/**
 * Lets long work read its pages before it takes the write lock. Under the lock it reads the heads
 * again, and only the pages that have changed meanwhile. The items it returns must not be altered.
 */
export interface PageCache {
  read<Item extends Identified>(
    reader: Reader,
    collection: Collection<Item>,
    page: PageRef,
  ): Promise<Item[]>;
  /** Everything, oldest first. Outside a transaction it may miss a change, so it only warms up. */
  readAll<Item extends Identified>(reader: Reader, collection: Collection<Item>): Promise<Item[]>;
}

export function createPageCache(): PageCache {
  const known = new Map<string, Identified[]>();

  const cache: PageCache = {
    async read<Item extends Identified>(
      reader: Reader,
      collection: Collection<Item>,
      page: PageRef,
    ) {
      const key = `${collection.key} ${page.number} ${page.digest}`;
      const items =
        (known.get(key) as Item[] | undefined) ?? (await readPage(reader, collection, page));
      // A page that could not be read is left for the transaction, which sets it aside.
      if (items.length === page.count) known.set(key, items);
      return items;
    },
    async readAll(reader, collection) {
      const { items, pages } = await readHead(reader, collection);
      const older = [];
      // One at a time, so that other requests are answered in between.
      for (const page of pages) older.push(await cache.read(reader, collection, page));
      return [...older.flat(), ...items];
    },
  };
  return cache;
}
