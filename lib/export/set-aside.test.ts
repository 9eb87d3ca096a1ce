import { expect, test } from 'vitest';
import { createMemoryArea } from '@/lib/storage/area';
import { appendItems } from '@/lib/storage/collection-writes';
import { correctionHistory } from '@/lib/storage/correction-history';
import { rosterDocument } from '@/lib/storage/documents';
import { apiKeysDocument } from '@/lib/storage/model-documents';
import { createStore } from '@/lib/storage/store';
import { SAMPLE_PROFILE, sampleCorrections } from '@/tests/support/sample-corrections';
import { writeSetAside } from './set-aside';

test('a newer version’s head is exported with its pages, and without those of its successor', async () => {
  const area = createMemoryArea();
  const history = correctionHistory('prof_1');
  const [head, page] = [
    { schema_version: 9, pages: [1] },
    { schema_version: 9, items: [] },
  ];
  await area.set({ [history.key]: head, [`${history.key}_page_1`]: page });
  await createStore(area).transact(async (t) => {
    await appendItems(t, history, sampleCorrections(100));
    t.put(rosterDocument, { profiles: [{ ...SAMPLE_PROFILE, id: 'prof_1' }], activeId: null });
  });
  expect(Object.values(JSON.parse(await writeSetAside(area)).values)).toEqual([
    { schema_version: 1, value: head },
    { schema_version: 1, value: page },
  ]);
});

test('unreadable API keys are never exported', async () => {
  const area = createMemoryArea({ api_keys: { schema_version: 9, key: 'sk-secret' } });
  await createStore(area).transact((transaction) => transaction.get(apiKeysDocument));
  expect(JSON.stringify(await area.get(await area.getKeys()))).toContain('sk-secret');
  expect(JSON.parse(await writeSetAside(area)).values).toEqual({});
});
