import type { Collection, Identified } from './collection';
import { readHead, readPage } from './paging/pages';
import type { Reader } from './store';

/** The lines made of a list's older items, under names that change when those items do. */
export type KeptLines = Record<string, string>;

/**
 * Lines of text made from all of a list, oldest first. Given what an earlier call said to keep, it
 * reads only the part of the list that has changed since. `keep` is null when nothing has.
 */
export async function summariseList<Item extends Identified>(
  reader: Reader,
  collection: Collection<Item>,
  kept: KeptLines,
  linesOf: (item: Item) => string[],
): Promise<{ lines: string[]; keep: KeptLines | null }> {
  const { items, pages } = await readHead(reader, collection);
  const keep: KeptLines = {};
  // One at a time, so that other requests are answered in between.
  for (const page of pages) {
    const name = `${page.number} ${page.digest}`;
    keep[name] =
      kept[name] ?? (await readPage(reader, collection, page)).flatMap(linesOf).join('\n');
  }
  const names = Object.keys(keep);
  const isSame = names.length === Object.keys(kept).length && names.every((name) => name in kept);
  const older = Object.values(keep).filter(Boolean).join('\n');
  return {
    lines: (older ? older.split('\n') : []).concat(items.flatMap(linesOf)),
    keep: isSame ? null : keep,
  };
}
