import type { Task } from '@/lib/core/job';
import { jobsDocument } from '@/lib/storage/documents';
import type { Transaction } from '@/lib/storage/store';
import type { Ports } from '../ports';

/** Queues work in the same write as the change that calls for it, so neither exists alone. */
export async function enqueue(
  ports: Ports,
  transaction: Transaction,
  ...tasks: Task[]
): Promise<void> {
  if (tasks.length === 0) return;
  const { jobs = [] } = (await transaction.get(jobsDocument)) ?? {};
  const added = tasks.map((task) => ({ id: ports.newId('job'), task, attempts: 0, notBefore: 0 }));
  transaction.put(jobsDocument, { jobs: [...jobs, ...added] });
}
