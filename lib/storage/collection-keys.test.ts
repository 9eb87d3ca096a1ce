import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { propertyRuns } from '@/tests/support/property';
import { createMemoryArea } from './area';
import { readAll, type Collection } from './collection';
import { findByKeys, indexKeys, keyShard } from './collection-keys';
import { appendItems, insertById, putItems, removeItems } from './collection-writes';
import { createStore } from './store';

interface Item {
  id: string;
  name: string;
}
const collection: Collection<Item> = {
  key: 'things',
  field: 'things',
  item: z.object({ id: z.string(), name: z.string() }),
  createdAt: ({ id }) => id,
  updatedAt: ({ id }) => id,
};
const keyed = { collection, keyOf: ({ name }: Item) => name };
const itemAt = (at: number) => ({ id: String(at).padStart(6, '0'), name: `name ${at}` });

async function indexed(count: number) {
  const area = createMemoryArea();
  const pagesRead: string[] = [];
  const store = createStore({
    ...area,
    get: (keys) => (
      pagesRead.push(...keys.filter((key) => key.includes('_page_'))),
      area.get(keys)
    ),
  });
  const items = Array.from({ length: count }, (_, at) => itemAt(at));
  await store.transact((transaction) => appendItems(transaction, collection, items));
  const index = async () => {
    while (await store.transact((transaction) => indexKeys(transaction, keyed)));
  };
  await index();
  async function find(name: string) {
    pagesRead.length = 0;
    return (await findByKeys(store, keyed, [name])).map(({ id }) => Number(id));
  }
  return { area, store, find, index, pagesRead };
}

test('a key is found by reading one page, and a new one by reading none', async () => {
  const { find, pagesRead } = await indexed(12_000);
  expect(await find('name 11000')).toEqual([11_000]);
  expect(pagesRead).toHaveLength(1);
  expect(await find('another')).toEqual([]);
  expect(pagesRead).toEqual([]);
});

test('a change is found before and after the index has caught up', async () => {
  const { store, find, index } = await indexed(1000);
  await store.transact(async (transaction) => {
    await putItems(transaction, collection, [{ ...itemAt(5), name: 'renamed' }]);
    await removeItems(transaction, collection, [itemAt(500).id]);
  });
  for (let run = 0; run < 2; run += 1) {
    expect([await find('renamed'), await find('name 5'), await find('name 500')]).toEqual([
      [5],
      [],
      [],
    ]);
    await index();
  }
});

test('a damaged index hides nothing', async () => {
  const { area, find } = await indexed(1000);
  for (let shard = 0; shard < 64; shard += 1)
    await area.set({ [keyShard('things', shard).key]: 'torn' });
  expect(await find('name 5')).toEqual([5]);
});

test('a list kept by id stays in order, however its items arrive', async () => {
  const run = fc.record({
    from: fc.nat(3000),
    step: fc.integer({ min: 1, max: 5 }),
    count: fc.nat(700),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(run, { maxLength: 5 }), async (runs) => {
      const store = createStore(createMemoryArea());
      const all = new Set<number>();
      for (const { from, step, count } of runs) {
        const added = Array.from({ length: count }, (_, at) => from + at * step).filter(
          (at) => !all.has(at),
        );
        for (const at of added) all.add(at);
        await store.transact((transaction) =>
          insertById(transaction, collection, added.reverse().map(itemAt)),
        );
      }
      expect(await readAll(store, collection)).toEqual([...all].sort((a, b) => a - b).map(itemAt));
    }),
    { ...propertyRuns, numRuns: propertyRuns.numRuns / 4 },
  );
});
