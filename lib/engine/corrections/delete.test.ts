import { expect, test } from 'vitest';
import type { CorrectionRecord } from '@/lib/core/correction';
import { createMemoryArea } from '@/lib/storage/area';
import { readAll } from '@/lib/storage/collection';
import { correctionHistory } from '@/lib/storage/correction-history';
import { jobsDocument } from '@/lib/storage/documents';
import { createStore } from '@/lib/storage/store';
import {
  SAMPLE_PROFILE,
  sampleCorrection,
  sampleCorrections,
} from '@/tests/support/sample-corrections';
import { storeLearner } from '@/tests/support/sample-learner';
import type { Ports } from '../ports';
import { deleteCorrection, undoDeleteCorrection } from './delete';

const profileId = SAMPLE_PROFILE.id;

async function historyOf(corrections: CorrectionRecord[]) {
  const store = createStore(createMemoryArea());
  await storeLearner(store, { corrections });
  return {
    ports: { store, newId: (prefix: string) => `${prefix}_1` } as Ports,
    records: () => readAll(store, correctionHistory(profileId)),
    jobs: async () => (await store.get(jobsDocument))?.jobs.map(({ task }) => task.kind),
  };
}

test('undo puts a deleted record back in its place once, and memory hears of both', async () => {
  const all = sampleCorrections(700);
  const { ports, records, jobs } = await historyOf(all);
  const subject = { profileId, correctionId: all[300]!.id };
  const record = (await deleteCorrection(ports, subject))!;
  expect(await deleteCorrection(ports, subject)).toBeNull();
  expect(await records()).toEqual(all.toSpliced(300, 1));
  await undoDeleteCorrection(ports, { profileId, record });
  expect(await jobs()).toEqual(['reconcile-correction', 'reconcile-correction']);
  await undoDeleteCorrection(ports, { profileId, record });
  expect(await records()).toEqual(all);
});

test('a record deleted while it was being checked is checked again when it returns', async () => {
  const { ports, jobs } = await historyOf([]);
  const record = sampleCorrection(0, { status: 'verifying', verdict: null });
  await undoDeleteCorrection(ports, { profileId, record });
  expect(await jobs()).toContain('verify');
});

test('an undo writes nothing for a profile that was deleted', async () => {
  const { ports } = await historyOf([]);
  const undo = undoDeleteCorrection(ports, { profileId: 'prof_gone', record: sampleCorrection(0) });
  await expect(undo).rejects.toMatchObject({ code: 'not_found' });
});
