import { defineBackground } from 'wxt/utils/define-background';
import { sweepAbandonedRestore } from '@/lib/engine/backup/stage-restore';
import { createClock } from '@/lib/engine/clock/clock';
import { renewOutdatedMemory } from '@/lib/engine/memory/renew-memory';
import { registerAnki } from '@/lib/worker/anki/keep-in-step';
import { registerBadge } from '@/lib/worker/badge';
import { closeStorageToPages } from '@/lib/worker/close-storage';
import { registerJobs } from '@/lib/worker/jobs';
import { registerMarks } from '@/lib/worker/marks/register-marks';
import { registerPageActions } from '@/lib/worker/page-actions';
import { createWorkerPorts } from '@/lib/worker/ports';
import { registerRequests } from '@/lib/worker/requests';
import { registerUpkeep } from '@/lib/worker/upkeep';

// Listeners must be added in the worker's first tick, or the event that woke it is lost.
export default defineBackground(() => {
  const clock = createClock();
  const ports = createWorkerPorts(clock.now);
  registerRequests(ports, registerJobs(ports), registerUpkeep(ports, clock));
  registerPageActions(ports);
  registerMarks(ports);
  registerBadge(ports);
  registerAnki(ports);
  void sweepAbandonedRestore(ports);
  void renewOutdatedMemory(ports);
  void closeStorageToPages();
});
