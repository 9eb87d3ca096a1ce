import { expect, it, vi } from 'vitest';
import { planImport } from '@/lib/export/backup/plan';
import { createMemoryArea } from '@/lib/storage/area';
import { readAll } from '@/lib/storage/collection';
import { appendItems, putItems, removeItems } from '@/lib/storage/collection-writes';
import { correctionHistory } from '@/lib/storage/correction-history';
import { mistakeCards, overviewDocument, reviewLogs } from '@/lib/storage/memory-documents';
import { setAsideDocument } from '@/lib/storage/set-aside';
import { createNodeEngine } from '@/tests/support/node-engine';
import { sampleCorrection, sampleCorrections } from '@/tests/support/sample-corrections';
import { commitRestore } from '../backup/commit-restore';
import { beginRestore, stageRestore } from '../backup/stage-restore';
import { amendMemory } from './edit-memory';
import { rebuildMemory } from './jobs';
import { changeMemory } from './open-memory';

const RECORDS = sampleCorrections(1000);

async function withHistory() {
  const area = createMemoryArea();
  const engine = createNodeEngine({ area, now: () => new Date('2026-02-01') });
  const { ports } = engine;
  const { id: profileId } = await engine.addProfile();
  const history = correctionHistory(profileId);
  await ports.store.transact((transaction) => appendItems(transaction, history, RECORDS));
  const rebuild = () => rebuildMemory(ports, { kind: 'rebuild-memory', profileId });
  const cards = () => readAll(ports.store, mistakeCards(profileId));

  /** The pages of corrections that `act` reads while it holds the write lock. */
  async function readUnderLock(act: () => Promise<unknown>) {
    const { transact } = ports.store;
    const keys: string[] = [];
    vi.spyOn(ports.store, 'transact').mockImplementation((work) =>
      transact((transaction) =>
        work({
          ...transaction,
          get(stored) {
            keys.push(stored.key);
            return transaction.get(stored);
          },
        }),
      ),
    );
    await act();
    expect(keys).toContain(history.key);
    return keys.filter((key) => key.startsWith(`${history.key}_page`));
  }

  return { engine, ports, profileId, history, rebuild, cards, readUnderLock };
}

it('imports and rebuilds without reading the history under the write lock', async () => {
  const { engine, ports, profileId, history, cards, readUnderLock } = await withHistory();
  const items = sampleCorrections(1000, 1000);
  const { chunks, ending } = await planImport(ports.store, {
    profileId,
    collection: history,
    items,
  });
  const restoreId = await beginRestore(ports);
  for (const chunk of chunks) await stageRestore(ports, { restoreId, chunk });
  const pages = await readUnderLock(async () => {
    await commitRestore(ports, { restoreId, ending });
    await engine.settle();
  });
  expect(pages).toEqual([]);
  expect(await cards()).toHaveLength(2000);
});

it('forgets a concept without reading the history under the write lock', async () => {
  const { ports, profileId, rebuild, cards, readUnderLock } = await withHistory();
  await rebuild();
  const amendment = { kind: 'forget-concept', target: 'ser-estar' } as const;
  expect(await readUnderLock(() => amendMemory(ports, { profileId, amendment }))).toEqual([]);
  expect(await cards()).toEqual([]);
});

it('takes in whatever was saved after it had read ahead', async () => {
  const { ports, profileId, history, rebuild, cards } = await withHistory();
  const [disputed, deleted, retired, added] = [
    RECORDS[0]!,
    RECORDS[300]!,
    RECORDS[600]!,
    sampleCorrection(1000),
  ];
  const { transact } = ports.store;
  vi.spyOn(ports.store, 'transact').mockImplementationOnce(async (work) => {
    await transact(async (transaction) => {
      await putItems(transaction, history, [{ ...disputed, user_feedback: 'disagree' }, added]);
      await removeItems(transaction, history, [deleted.id]);
      const { id, timestamp } = retired;
      await putItems(transaction, reviewLogs(profileId, 'mistake'), [
        { id, createdAt: timestamp, updatedAt: timestamp, reviews: [], retired: true },
      ]);
    });
    return transact(work);
  });
  await rebuild();
  const dueOn = new Map((await cards()).map(({ id, due }) => [id, due]));
  expect([disputed, deleted, retired, added].map(({ id }) => dueOn.get(id))).toEqual([
    undefined,
    undefined,
    null,
    '2026-01-02',
  ]);
  expect(dueOn.size).toBe(999);
});

it('leaves memory to be worked out afresh if a large rebuild stops half way', async () => {
  const { engine, ports, profileId, history, rebuild, cards } = await withHistory();
  const more = sampleCorrections(4000, 1000);
  await ports.store.transact((transaction) => appendItems(transaction, history, more));
  const { set } = engine.area;
  const writes = vi.spyOn(engine.area, 'set').mockImplementationOnce(set);
  writes.mockRejectedValueOnce(new Error('Stopped'));
  await expect(rebuild()).rejects.toThrow();
  expect(await ports.store.get(overviewDocument(profileId))).toMatchObject({ outdated: true });
  await changeMemory(ports, profileId, async () => undefined);
  expect(await cards()).toHaveLength(5000);
});

it('imports one correction by reading a few pages of a long history', async () => {
  const { engine, ports, profileId, history, rebuild, cards } = await withHistory();
  const more = sampleCorrections(5000, 1001);
  await ports.store.transact((transaction) => appendItems(transaction, history, more));
  await rebuild();
  const reads = vi.spyOn(engine.area, 'get');
  const items = [sampleCorrection(1000)];
  const { chunks, ending } = await planImport(ports.store, {
    profileId,
    collection: history,
    items,
  });
  const restoreId = await beginRestore(ports);
  for (const chunk of chunks) await stageRestore(ports, { restoreId, chunk });
  await commitRestore(ports, { restoreId, ending });
  await engine.settle();
  const keys = new Set(reads.mock.calls.flat(2));
  expect([...keys].filter((key) => key.startsWith(`${history.key}_page`)).length).toBeLessThan(10);
  expect((await engine.records(profileId))[1000]).toEqual(items[0]);
  expect(await cards()).toHaveLength(6001);
});

it('still sets a damaged page aside', async () => {
  const { engine, ports, history, rebuild } = await withHistory();
  const key = `${history.key}_page_2`;
  await engine.area.set({ [key]: 'garbled' });
  await rebuild();
  expect(await ports.store.get(setAsideDocument)).toMatchObject({ entries: [{ key }] });
});
