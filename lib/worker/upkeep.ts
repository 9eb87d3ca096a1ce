import { watchClock } from '@/lib/engine/clock/check-clock';
import type { Clock } from '@/lib/engine/clock/clock';
import type { Ports } from '@/lib/engine/ports';
import { checkStorage } from '@/lib/engine/repair/check-storage';
import { endsStaging } from '@/lib/storage/restore-staging';
import { onOwnWrite } from './own-writes';

/** Long enough for whatever woke the worker to have been seen to. */
const STORAGE_CHECK_MS = 3000;

/** Checks the clock and storage at each start. Returns what a request must wait for. */
export function registerUpkeep(ports: Ports, clock: Clock): () => Promise<void> {
  const clockChecked = watchClock(ports, clock);
  void clockChecked();
  // A restore may bring what another clock has dated.
  onOwnWrite((written) => endsStaging(written) && void clockChecked(true));
  setTimeout(() => void checkStorage(ports).catch(() => undefined), STORAGE_CHECK_MS);
  return clockChecked;
}
