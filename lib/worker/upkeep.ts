import { watchClock } from '@/lib/engine/clock/check-clock';
import type { Clock } from '@/lib/engine/clock/clock';
import type { Ports } from '@/lib/engine/ports';
import { checkStorage } from '@/lib/engine/repair/check-storage';

/** Long enough for whatever woke the worker to have been seen to. */
const STORAGE_CHECK_MS = 3000;

/** Checks the clock and storage at each start. Returns what a request must wait for. */
export function registerUpkeep(ports: Ports, clock: Clock): () => Promise<void> {
  const clockChecked = watchClock(ports, clock);
  void clockChecked();
  setTimeout(() => void checkStorage(ports).catch(() => undefined), STORAGE_CHECK_MS);
  return clockChecked;
}
