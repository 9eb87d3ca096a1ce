import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import * as z from 'zod/mini';
import { propertyRuns } from '@/tests/support/property';
import { createMemoryArea, type StorageArea } from './area';
import {
  countItems,
  findItems,
  readAll,
  readBackwards,
  readNewest,
  readRecent,
  type Collection,
} from './collection';
import { reinsertItem } from './collection-merge';
import { appendItems, putItems, removeItems } from './collection-writes';
import { adoptPages, type LoadedPage } from './paging/adopt-pages';
import { freePageNumber, HEAD_SIZE, PAGE_SIZE, writePage } from './paging/page-writes';
import { indexDocument, readHead, readPage } from './paging/pages';
import { createReader, createStore, type Store } from './store';

const noteSchema = z.object({ id: z.string(), edition: z.number() });
type Note = z.infer<typeof noteSchema>;

const notes: Collection<Note> = {
  key: 'notes',
  field: 'notes',
  item: noteSchema,
  createdAt: (note) => note.id,
  updatedAt: (note) => String(note.edition).padStart(6, '0'),
  indexLine: (note) => `${note.id} ${note.edition}`,
};

const note = (number: number, edition = 0): Note => ({
  id: String(number).padStart(7, '0'),
  edition,
});
const run = (count: number, first = 0, step = 1, edition = 0) =>
  Array.from({ length: count }, (_, index) => note(first + index * step, edition));

async function storeWith(items: Note[], area = createMemoryArea()) {
  const store = createStore(area);
  await store.transact((transaction) => appendItems(transaction, notes, items));
  return { store, area };
}

function stage(store: Store, items: Note[]) {
  return store.transact(async (transaction) => {
    const staged: LoadedPage<Note>[] = [];
    for (let at = 0; at < items.length; at += PAGE_SIZE) {
      const held = items.slice(at, at + PAGE_SIZE);
      const number = await freePageNumber(transaction, notes, []);
      staged.push({ ref: writePage(transaction, notes, number, held), items: held });
    }
    return staged;
  });
}

async function expectSoundPages(store: Store, area: StorageArea) {
  const { items, pages } = await readHead(store, notes);
  expect(items.length).toBeLessThanOrEqual(HEAD_SIZE);
  const named = pages.flatMap(({ number }) => [`notes_page_${number}`, `notes_index_${number}`]);
  expect((await area.getKeys()).filter((key) => key !== 'notes').sort()).toEqual(named.sort());
  for (const page of pages) {
    const lines = (await readPage(store, notes, page)).map(notes.indexLine!);
    expect(lines).toHaveLength(page.count);
    expect((await store.get(indexDocument(notes, page.number)))?.lines).toBe(lines.join('\n'));
  }
}

const size = fc.oneof(fc.nat(4), fc.nat(2 * PAGE_SIZE));
const step = fc.record({
  action: fc.constantFrom('append', 'put', 'remove', 'reinsert', 'merge'),
  count: size,
  from: fc.nat(1000),
  stride: fc.integer({ min: 1, max: 3 }),
});

test('a collection behaves like a plain list through any run of changes', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 9 }), async (steps) => {
      const { store, area } = await storeWith([]);
      const model = new Map<string, Note>();
      const ordered = () => [...model.values()].sort((a, b) => Number(a.id) - Number(b.id));
      const keep = (items: Note[]) => items.forEach((item) => model.set(item.id, item));
      let next = 0;
      for (const [edition, { action, count, from, stride }] of steps.entries()) {
        const chosen = run(count, from % (next + 1), stride, edition);
        const present = chosen.filter(({ id }) => model.has(id));
        if (action === 'append' || action === 'put') {
          const items = [...(action === 'put' ? present : []), ...run(count, next, stride)];
          const write = action === 'put' ? putItems : appendItems;
          await store.transact((transaction) => write(transaction, notes, items));
          keep(items);
        } else if (action === 'remove') {
          const ids = chosen.map(({ id }) => id);
          const removed = await store.transact((t) => removeItems(t, notes, ids));
          expect(removed.map(({ id }) => id).sort()).toEqual(present.map(({ id }) => id));
          ids.forEach((id) => model.delete(id));
        } else if (action === 'reinsert') {
          for (const item of chosen.slice(0, 3)) {
            await store.transact((transaction) => reinsertItem(transaction, notes, item));
            if (!model.has(item.id)) keep([item]);
          }
        } else {
          const incoming = chosen.map((item) => ({ ...item, edition: from % 9 }));
          const staged = await stage(store, incoming);
          await store.transact((transaction) => adoptPages(transaction, notes, staged));
          keep(incoming.filter((item) => item.edition > (model.get(item.id)?.edition ?? -1)));
        }
        next = Math.max(next, Number(ordered().at(-1)?.id ?? -1) + 1);
      }
      const all = ordered();
      expect(await readAll(store, notes)).toEqual(all);
      expect(await countItems(store, notes)).toBe(all.length);
      expect(await readNewest(store, notes, 100)).toEqual(all.toReversed().slice(0, 100));
      const some = all.filter((_, index) => index % 97 === 0);
      expect(await findItems(store, notes, [...some.map(({ id }) => id), 'none'])).toEqual(some);
      await expectSoundPages(store, area);
    }),
    propertyRuns,
  );
});

test('adding to a long collection touches its head and at most two pages', async () => {
  const { store, area } = await storeWith(run(5000));
  const get = vi.spyOn(area, 'get');
  for (const item of run(PAGE_SIZE + HEAD_SIZE, 5000)) {
    get.mockClear();
    await store.transact((transaction) => putItems(transaction, notes, [item]));
    const pages = get.mock.calls.flat(2).filter((key) => key.includes('_page_'));
    expect(new Set(pages).size).toBeLessThanOrEqual(2);
  }
});

test('an edit on an old page changes the head, which is what the panel watches', async () => {
  const { store, area } = await storeWith(run(1000));
  const before = await area.get(['notes']);
  await store.transact((transaction) => putItems(transaction, notes, [note(3, 1)]));
  expect(await area.get(['notes'])).not.toEqual(before);
});

test('two collections may hold the same kind of item under different names', async () => {
  const { store } = await storeWith([note(1)]);
  const memos = { ...notes, key: 'memos', field: 'memos' };
  await store.transact((transaction) => appendItems(transaction, memos, [note(2)]));
  expect(await readAll(store, memos)).toEqual([note(2)]);
});

test('the pages of a damaged head are found again', async () => {
  const { area } = await storeWith(run(600));
  await area.set({ notes: 'damaged' });
  expect(await readAll(createReader(area), notes)).toEqual(run(570));
  const { store } = await storeWith(run(600, 1000), area);
  expect(await readAll(store, notes)).toEqual([...run(570), ...run(600, 1000)]);
});

test('the pages of a newer version’s head are never written over', async () => {
  const { area } = await storeWith(run(600));
  await area.set({ notes: { schema_version: 2 } });
  const orphans = await area.get(['notes_page_1', 'notes_page_2', 'notes_page_3']);
  const { store } = await storeWith(run(600, 1000), area);
  expect(await area.get(Object.keys(orphans))).toEqual(orphans);
  expect(await readAll(store, notes)).toEqual(run(600, 1000));
});

test('a merge names the staged pages instead of writing them again', async () => {
  const { store, area } = await storeWith([note(0), note(9000)]);
  const staged = await stage(store, run(20 * PAGE_SIZE, 1));
  const set = vi.spyOn(area, 'set');
  await store.transact((transaction) => adoptPages(transaction, notes, staged));
  const written = Object.entries(set.mock.calls[0]![0]).filter(([, value]) => value !== null);
  expect(written.filter(([key]) => key.includes('_page_'))).toHaveLength(2);
  expect(await countItems(store, notes)).toBe(20 * PAGE_SIZE + 2);
});

test.each([
  ['everything', (area: StorageArea) => readAll(createReader(area), notes)],
  ['the newest', (area: StorageArea) => readNewest(createReader(area), notes, 1000)],
])('reading %s doubles nothing when the head spills meanwhile', async (_what, read) => {
  const { store, area } = await storeWith(run(100));
  let hasSpilled = false;
  const racing: StorageArea = {
    ...area,
    async get(keys) {
      if (keys.includes('notes_page_1') && !hasSpilled) {
        hasSpilled = true;
        await store.transact((transaction) => appendItems(transaction, notes, run(40, 100)));
      }
      return area.get(keys);
    },
  };
  const ids = (await read(racing)).map(({ id }) => id);
  expect(ids).toEqual([...new Set(ids)]);
  expect(ids).toEqual(expect.arrayContaining(run(100).map(({ id }) => id)));
});

test('the recent items of a long list take one read', async () => {
  const items = run(3 * PAGE_SIZE);
  const { store, area } = await storeWith(items);
  const get = vi.spyOn(area, 'get');
  expect(await readRecent(store, notes)).toEqual(items.slice(-30));
  expect(get.mock.calls).toEqual([[['notes']]]);
});

test('reading backwards gives every item once, and reads no further than it is asked', async () => {
  const items = run(3 * PAGE_SIZE);
  const { store, area } = await storeWith(items);
  const readBackTo = (wanted: Note) =>
    store.transact(async (transaction) => {
      const seen: Note[] = [];
      for await (const batch of readBackwards(transaction, notes)) {
        seen.unshift(...batch);
        if (batch.some(({ id }) => id === wanted.id)) break;
      }
      return seen;
    });
  expect(await readBackTo(items[0]!)).toEqual(items);
  const get = vi.spyOn(area, 'get');
  await readBackTo(items.at(-31)!);
  expect(get.mock.calls.flat(2)).toEqual(['notes', 'notes_page_3']);
});
