import { AparteError } from '@/lib/core/errors';
import type { Job, Task } from '@/lib/core/job';
import { jobsDocument } from '@/lib/storage/documents';
import type { Ports } from '../ports';
import { perform } from './perform';

const CHECKS_AT_ONCE = 3;
const FIRST_DELAY_MS = 1000;
const LONGEST_DELAY_MS = 15 * 60_000;

export interface JobRunner {
  /** Starts every job that is due, and resolves once none is running. Never rejects. */
  run(): Promise<void>;
}

/** Jobs in one lane run one after another; no lane waits for another. */
function laneOf(task: Task): string {
  if (task.kind === 'answer') return `answer ${task.conversationId}`;
  return task.kind === 'verify' ? `verify ${task.correctionId}` : 'memory';
}

/** Works through the stored jobs. A job leaves storage only after its work has been stored. */
export function createJobRunner(ports: Ports): JobRunner {
  const lanes = new Map<string, Promise<void>>();
  // Covers what storage cannot: a list read just before a job ended, and a write that failed.
  const heldUntil = new Map<string, number>();

  function replaceJob(job: Job, replacement: Job[]): Promise<void> {
    return ports.store.transact(async (transaction) => {
      const { jobs = [] } = (await transaction.get(jobsDocument)) ?? {};
      transaction.put(jobsDocument, {
        jobs: jobs.flatMap((each) => (each.id === job.id ? replacement : each)),
      });
    });
  }

  async function attempt(job: Job): Promise<void> {
    const finished = await perform(ports, job.task).then(
      () => true,
      // What the job was about has been deleted.
      (error) => error instanceof AparteError && error.code === 'not_found',
    );
    const delay = Math.min(LONGEST_DELAY_MS, FIRST_DELAY_MS * 2 ** job.attempts);
    const notBefore = ports.now().getTime() + delay;
    heldUntil.set(job.id, notBefore);
    const again = finished ? [] : [{ ...job, attempts: job.attempts + 1, notBefore }];
    await replaceJob(job, again).catch(() => undefined);
  }

  async function startDueJobs(): Promise<void> {
    const { jobs = [] } = (await ports.store.get(jobsDocument).catch(() => undefined)) ?? {};
    const now = ports.now().getTime();
    for (const [id, until] of heldUntil) if (until <= now) heldUntil.delete(id);
    for (const job of jobs) {
      const lane = laneOf(job.task);
      // A wait longer than any we set means that the clock was turned back.
      const waiting = job.notBefore > now && job.notBefore <= now + LONGEST_DELAY_MS;
      if (waiting || heldUntil.has(job.id) || lanes.has(lane)) continue;
      const checks = [...lanes.keys()].filter((busy) => busy.startsWith('verify ')).length;
      if (job.task.kind === 'verify' && checks >= CHECKS_AT_ONCE) continue;
      const running = attempt(job).then(() => {
        lanes.delete(lane);
        return run();
      });
      lanes.set(lane, running);
    }
  }

  async function run(): Promise<void> {
    await startDueJobs();
    await Promise.all(lanes.values());
  }

  return { run };
}
