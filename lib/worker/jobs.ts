import { browser } from 'wxt/browser';
import { createJobRunner } from '@/lib/engine/jobs/runner';
import type { Ports } from '@/lib/engine/ports';
import { onStorageChange } from '@/lib/storage/chrome-area';
import { jobsDocument } from '@/lib/storage/documents';

const RESUME_ALARM = 'resume-jobs';
/** Chrome stops a worker after 30 s without an extension event, even in the middle of a stream. */
const HEARTBEAT_MS = 20_000;

/** Runs stored jobs whenever there are any. Returns the function that looks for them at once. */
export function registerJobs(ports: Ports): () => void {
  const runner = createJobRunner(ports);
  let runs = 0;
  let heartbeat: ReturnType<typeof setInterval> | undefined;

  async function work(): Promise<void> {
    runs += 1;
    heartbeat ??= setInterval(() => void browser.runtime.getPlatformInfo(), HEARTBEAT_MS);
    await runner.run();
    runs -= 1;
    if (runs > 0) return;
    clearInterval(heartbeat);
    heartbeat = undefined;
  }

  onStorageChange((changes) => {
    const change = changes[jobsDocument.key];
    if (!change) return;
    void work();
    // With no page open, only an alarm can wake a worker that was stopped with work to do.
    const waiting = jobsDocument.schema.safeParse(change.newValue).data?.jobs.length;
    if (waiting) void browser.alarms.create(RESUME_ALARM, { periodInMinutes: 1 });
    else void browser.alarms.clear(RESUME_ALARM);
  });
  browser.alarms.onAlarm.addListener(({ name }) => {
    if (name === RESUME_ALARM) void work();
  });
  browser.runtime.onStartup.addListener(() => void work());
  void work();
  return () => void work();
}
