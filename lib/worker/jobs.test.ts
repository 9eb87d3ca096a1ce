import { beforeEach, expect, it, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { PARKED, type Job } from '@/lib/core/job';
import { readJobs } from '@/lib/engine/jobs/job-list';
import { jobsDocument } from '@/lib/storage/documents';
import { createNodeEngine } from '@/tests/support/node-engine';
import { registerJobs } from './jobs';
import { workerArea } from './own-writes';

const { ports } = createNodeEngine({ area: workerArea, now: () => new Date(0) });

/** With the clock at 0, it is not yet due. */
const job = (id: string, notBefore = 1000): Job => ({
  id,
  task: { kind: 'rebuild-memory', profileId: 'prof_gone' },
  attempts: 1,
  notBefore,
});
const store = (...jobs: Job[]) =>
  ports.store.transact(async (transaction) => transaction.put(jobsDocument, { jobs }));
const alarms = async () => (await fakeBrowser.alarms.getAll()).map(({ name }) => name);

beforeEach(() => {
  fakeBrowser.reset();
  vi.restoreAllMocks();
});

it('sets the alarm once while there is work, and clears it when only parked jobs are left', async () => {
  const create = vi.spyOn(fakeBrowser.alarms, 'create');
  registerJobs(ports);
  await store(job('a'));
  await store(job('a'), job('b'));
  await store(job('b'));
  expect(create).toHaveBeenCalledOnce();
  expect(await alarms()).toEqual(['resume-jobs']);
  await store(job('b', PARKED));
  expect(await alarms()).toEqual([]);
  await store(job('b', PARKED), job('c'));
  expect(await alarms()).toEqual(['resume-jobs']);
});

it('sets the alarm for work that it finds when it starts', async () => {
  await store(job('a'));
  registerJobs(ports);
  await expect.poll(alarms).toEqual(['resume-jobs']);
});

it.each([
  ['Chrome starts', () => fakeBrowser.runtime.onStartup.trigger()],
  [
    'Aparte is updated',
    () => fakeBrowser.runtime.onInstalled.trigger({ reason: 'update' } as never),
  ],
])('takes up a parked job when %s', async (_event, trigger) => {
  await store(job('a', PARKED));
  registerJobs(ports);
  await trigger();
  await expect.poll(() => readJobs(ports.store)).toEqual([]);
});
