import * as z from 'zod/mini';
import { hashOf } from '@/lib/core/text/hash';
import type { Collection, Identified } from './collection';
import type { StoredDocument } from './document';
import { readHead, readPage } from './paging/pages';
import type { Reader, Transaction } from './store';

// An index of the pages on which each key may be. It only saves reading: a page that it does not
// cover as it now stands is read, so no writer of the list need know of it.

const SHARDS = 64;
const PAGES_AT_ONCE = 40;

/** A list whose items can be found by something other than their ids. */
export interface Keyed<Item extends Identified> {
  collection: Collection<Item>;
  keyOf(item: Item): string;
}

const coverageSchema = z.object({ digests: z.record(z.string(), z.string()) });

export function keyCoverage(listKey: string): StoredDocument<{ digests: Record<string, string> }> {
  return { key: `derived_keys_${listKey}`, schema: coverageSchema };
}

const shardSchema = z.object({ places: z.string() });

/** `places` is a run of " hash:page". */
export function keyShard(listKey: string, shard: number): StoredDocument<{ places: string }> {
  return { key: `derived_keys_${listKey}_${shard}`, schema: shardSchema };
}

function placeOf(key: string): { shard: number; prefix: string } {
  const hash = hashOf(key);
  return { shard: hash % SHARDS, prefix: ` ${hash.toString(36)}:` };
}

/** The items that have any of the keys, oldest first. */
export async function findByKeys<Item extends Identified>(
  reader: Reader,
  { collection, keyOf }: Keyed<Item>,
  keys: readonly string[],
): Promise<Item[]> {
  const places = keys.map(placeOf);
  const prefixes = new Set(places.map(({ prefix }) => prefix));
  const [{ items, pages }, coverage, ...shards] = await Promise.all([
    readHead(reader, collection),
    reader.get(keyCoverage(collection.key)),
    ...[...new Set(places.map(({ shard }) => shard))].map((shard) =>
      reader.get(keyShard(collection.key, shard)),
    ),
  ]);
  const named = new Set<number>();
  for (const shard of shards) {
    for (const [, prefix = '', page] of shard?.places.matchAll(/( \w+:)(\d+)/g) ?? []) {
      if (prefixes.has(prefix)) named.add(Number(page));
    }
  }
  const digests = shards.every(Boolean) ? coverage?.digests : undefined;
  const older = await Promise.all(
    pages
      .filter(({ number, digest }) => named.has(number) || digests?.[number] !== digest)
      .map((page) => readPage(reader, collection, page)),
  );
  const wanted = new Set(keys);
  return [...older.flat(), ...items].filter((item) => wanted.has(keyOf(item)));
}

/** Brings some of the index up to date. Returns whether there is more to do. */
export async function indexKeys<Item extends Identified>(
  transaction: Transaction,
  { collection, keyOf }: Keyed<Item>,
): Promise<boolean> {
  const [{ pages }, coverage] = await Promise.all([
    readHead(transaction, collection),
    transaction.get(keyCoverage(collection.key)),
  ]);
  const isCurrent = pages.every(({ number, digest }) => coverage?.digests[number] === digest);
  if (pages.length < 2 || isCurrent) return false;

  const documents = Array.from({ length: SHARDS }, (_shard, at) => keyShard(collection.key, at));
  const stored = await Promise.all(documents.map((shard) => transaction.get(shard)));
  const digests = { ...(stored.every(Boolean) && coverage?.digests) };
  const stale = pages.filter(({ number, digest }) => digests[number] !== digest);
  const batch = stale.slice(0, PAGES_AT_ONCE);
  const shards = stored.map((shard) => new Set(shard?.places.match(/ \S+/g)));
  await Promise.all(
    batch.map(async (page) => {
      const items = await readPage(transaction, collection, page);
      for (const { shard, prefix } of items.map(keyOf).map(placeOf))
        shards[shard]?.add(prefix + page.number);
      digests[page.number] = page.digest;
    }),
  );
  for (const [at, shard] of documents.entries()) {
    const places = [...(shards[at] ?? [])].join('');
    if (places !== stored[at]?.places) transaction.put(shard, { places });
  }
  transaction.put(keyCoverage(collection.key), { digests });
  return stale.length > batch.length;
}
