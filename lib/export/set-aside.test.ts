import { expect, test } from 'vitest';
import { createMemoryArea } from '@/lib/storage/area';
import { appendItems } from '@/lib/storage/collection-writes';
import { correctionHistory } from '@/lib/storage/correction-history';
import { apiKeysDocument } from '@/lib/storage/model-documents';
import { createStore } from '@/lib/storage/store';
import { sampleCorrections } from '@/tests/support/sample-corrections';
import { writeSetAside } from './set-aside';

test('a damaged head is exported with its pages, and without those of its successor', async () => {
  const area = createMemoryArea();
  const history = correctionHistory('prof_1');
  const add = (first: number) =>
    createStore(area).transact((t) => appendItems(t, history, sampleCorrections(100, first)));
  await add(0);
  await area.set({ [history.key]: { corrections: 'torn' } });
  await add(500);
  expect(Object.values(JSON.parse(await writeSetAside(area)).values)).toEqual([
    { schema_version: 1, value: { corrections: 'torn' } },
    { schema_version: 1, corrections: sampleCorrections(70) },
  ]);
});

test('unreadable API keys are never exported', async () => {
  const area = createMemoryArea({ api_keys: { schema_version: 9, key: 'sk-secret' } });
  await createStore(area).transact((transaction) => transaction.get(apiKeysDocument));
  expect(JSON.stringify(await area.get(await area.getKeys()))).toContain('sk-secret');
  expect(JSON.parse(await writeSetAside(area)).values).toEqual({});
});
