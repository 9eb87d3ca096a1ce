import type { Task } from '@/lib/core/job';
import type { Transaction } from '@/lib/storage/store';
import type { Ports } from '../ports';
import { changeJobs } from './job-list';

/** Queues work in the same write as the change that calls for it, so neither exists alone. */
export async function enqueue(
  ports: Ports,
  transaction: Transaction,
  ...tasks: Task[]
): Promise<void> {
  if (tasks.length === 0) return;
  const added = tasks.map((task) => ({ id: ports.newId('job'), task, attempts: 0, notBefore: 0 }));
  await changeJobs(transaction, (jobs) => [...jobs, ...added]);
}
