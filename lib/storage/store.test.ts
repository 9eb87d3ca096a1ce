import { describe, expect, test, vi } from 'vitest';
import * as z from 'zod/mini';
import { createMemoryArea, type StorageArea } from './area';
import type { StoredDocument } from './document';
import { setAsideDocument } from './set-aside';
import { createReader, createStore } from './store';

const counter = (key: string): StoredDocument<{ count: number }> => ({
  key,
  schema: z.object({ count: z.number() }),
});
const [a, b] = [counter('a'), counter('b')];
const stored = (count: unknown, schema_version = 1) => ({ schema_version, count });
const dump = async (area: StorageArea) => area.get(await area.getKeys());
const refuse = () => Promise.reject(new Error('IO error'));

describe('a transaction', () => {
  test('lands in one write, each value with its version', async () => {
    const area = createMemoryArea();
    const set = vi.spyOn(area, 'set');
    await createStore(area).transact(async (transaction) => {
      transaction.put(a, { count: 1 });
      transaction.put(b, { count: 2 });
    });
    expect(set.mock.calls).toEqual([[{ a: stored(1), b: stored(2) }]]);
  });

  test('sees its own writes and removals', async () => {
    await createStore(createMemoryArea({ a: stored(1) })).transact(async (transaction) => {
      transaction.remove('a');
      transaction.put(b, { count: 2 });
      expect([await transaction.get(a), await transaction.has('a')]).toEqual([undefined, false]);
      expect([await transaction.get(b), await transaction.has('b')]).toEqual([{ count: 2 }, true]);
    });
  });

  test('keeps every one of many changes made at once', async () => {
    const store = createStore(createMemoryArea());
    const increment = () =>
      store.transact(async (transaction) => {
        transaction.put(a, { count: ((await transaction.get(a))?.count ?? 0) + 1 });
      });
    await Promise.all(Array.from({ length: 50 }, increment));
    expect(await store.get(a)).toEqual({ count: 50 });
  });

  test('that throws changes nothing, and does not hold up the next', async () => {
    const area = createMemoryArea();
    const store = createStore(area);
    const failing = store.transact(async (transaction) => {
      transaction.put(a, { count: 1 });
      throw new Error('No');
    });
    await expect(failing).rejects.toThrow('No');
    await store.transact(async (transaction) => transaction.put(b, { count: 2 }));
    expect(await dump(area)).toEqual({ b: stored(2) });
  });

  test('refuses a value that could not be read back', async () => {
    const area = createMemoryArea({ a: stored(1) });
    const writing = createStore(area).transact(async (t) => t.put(a, { count: NaN }));
    await expect(writing).rejects.toThrow();
    expect(await dump(area)).toEqual({ a: stored(1) });
  });

  test('whose write fails says so, and removes nothing', async () => {
    const area = createMemoryArea({ a: stored(1) });
    const removing = createStore({ ...area, set: refuse }).transact(async (t) => t.remove('a'));
    await expect(removing).rejects.toMatchObject({ code: 'storage_failed' });
    expect(await dump(area)).toEqual({ a: stored(1) });
  });

  test('is whole even if the worker dies between its write and its removals', async () => {
    const area = createMemoryArea({ a: stored(1) });
    const store = createStore({ ...area, remove: refuse });
    await store.transact(async (transaction) => {
      transaction.remove('a');
      transaction.put(b, { count: 1 });
    });
    await store.transact(async (transaction) => {
      expect([await transaction.get(a), await transaction.has('a')]).toEqual([undefined, false]);
    });
    expect(await dump(area)).toEqual({ a: null, b: stored(1) });
  });
});

describe('a value that cannot be read', () => {
  test.each([
    ['damaged', stored('many')],
    ['damaged', { count: 1 }],
    ['damaged', 'text'],
    ['newer', stored(1, 2)],
  ])('is set aside as %s before a blind write: %j', async (reason, value) => {
    const area = createMemoryArea({ a: value });
    const store = createStore(area);
    await store.transact(async (transaction) => transaction.put(a, { count: 5 }));
    const { entries } = (await store.get(setAsideDocument))!;
    expect(entries).toMatchObject([{ key: 'a', movedTo: expect.any(String), reason }]);
    expect(await dump(area)).toMatchObject({ a: stored(5), [entries[0]!.movedTo]: { value } });
  });

  test('is set aside once, however often it is read', async () => {
    const store = createStore(createMemoryArea({ a: 'text' }));
    await store.transact((transaction) => Promise.all([transaction.get(a), transaction.get(a)]));
    await store.transact((transaction) => transaction.get(a));
    expect((await store.get(setAsideDocument))?.entries).toHaveLength(1);
  });

  test('is kept even when it is the list of such values', async () => {
    const store = createStore(createMemoryArea({ a: 'text', set_aside: 'text' }));
    await store.transact((transaction) => transaction.get(a));
    const { entries } = (await store.get(setAsideDocument))!;
    expect(entries.map(({ key }) => key)).toEqual(['a', 'set_aside']);
  });

  test('is reported by a reader, which leaves it where it is', async () => {
    const area = createMemoryArea({ a: 'text' });
    const report = vi.fn();
    expect(await createReader(area, report).get(a)).toBeUndefined();
    expect(report.mock.calls).toMatchObject([[{ stored: a, lost: 'text' }]]);
    expect(await dump(area)).toEqual({ a: 'text' });
  });
});

test('an old value goes through the migrations that it missed', async () => {
  const times = (factor: number) => (value: Record<string, unknown>) => ({
    count: Number(value.count) * factor,
  });
  const migrations = [times(2), times(10)];
  const reader = createReader(createMemoryArea({ a: stored(1, 1), b: stored(1, 2) }));
  expect(await reader.get({ ...a, migrations })).toEqual({ count: 20 });
  expect(await reader.get({ ...b, migrations })).toEqual({ count: 10 });
});

test('reads made together share one trip to storage', async () => {
  const area = createMemoryArea();
  const get = vi.spyOn(area, 'get');
  const reader = createReader(area);
  await Promise.all([reader.get(a), reader.get(b)]);
  expect(get.mock.calls).toEqual([[['a', 'b']]]);
});
