import { jobsDocument } from '@/lib/storage/documents';
import { reader } from './reader';
import { loadWorkerClient, request } from './worker';

const WATCH_MS = 2000;

/** Wakes the worker while there is work to do: Chrome may have stopped it in the middle. */
export function watchWorker(): void {
  async function look(): Promise<void> {
    const { jobs = [] } = (await reader.get(jobsDocument)) ?? {};
    if (jobs.some(({ notBefore }) => notBefore <= Date.now())) await request('work.resume', null);
  }
  const lookQuietly = (): void => void look().catch(() => undefined);
  setInterval(lookQuietly, WATCH_MS);
  requestIdleCallback(() => void loadWorkerClient().then(lookQuietly));
}
