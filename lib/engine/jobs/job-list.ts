import type { Job } from '@/lib/core/job';
import { jobsDocument } from '@/lib/storage/documents';
import type { Reader, Transaction } from '@/lib/storage/store';

export async function readJobs(reader: Reader): Promise<Job[]> {
  return (await reader.get(jobsDocument))?.jobs ?? [];
}

export async function changeJobs(
  transaction: Transaction,
  change: (jobs: Job[]) => Job[],
): Promise<void> {
  transaction.put(jobsDocument, { jobs: change(await readJobs(transaction)) });
}
