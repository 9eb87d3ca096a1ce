import type { Job } from '@/lib/core/job';
import { jobsDocument, rosterDocument } from '../documents';
import { setAsideDocument, type SetAside } from '../set-aside';
import { keepAside } from '../set-aside-values';
import type { Transaction } from '../store';
import { isRemade, ownerOf } from './keys';
import type { Damage } from './recover';

/** For one profile or, with none, for all. */
export async function queueRepair(transaction: Transaction, profileId?: string): Promise<void> {
  const { jobs = [] } = (await transaction.get(jobsDocument)) ?? {};
  // The first may be under way, and already past what has just been found.
  const queued = jobs.filter(({ task }) => task.kind === 'repair' && task.profileId === profileId);
  if (queued.length > 1) return;
  const task = { kind: 'repair', profileId } as const;
  const job: Job = { id: `job_${crypto.randomUUID()}`, task, attempts: 0, notBefore: 0 };
  transaction.put(jobsDocument, { jobs: [...jobs, job] });
}

/** Whether other values follow from it, or it from them. */
function needsRepair(key: string): boolean {
  if (key === jobsDocument.key || key === rosterDocument.key) return true;
  return ownerOf(key) !== undefined && !/^(draft|restore|\w+_cache|reading_help)_/.test(key);
}

/**
 * As a transaction ends: puts what was sound in each damaged value's place, sets the rest aside,
 * and queues the repair of whatever follows from it.
 */
export async function fileDamage(
  transaction: Transaction,
  damaged: readonly Damage[],
  isReplaced: (key: string) => boolean,
): Promise<void> {
  // These two are about to be written, and reading them may add to `damaged`.
  const [{ entries = [] } = {}] = await Promise.all([
    transaction.get(setAsideDocument),
    transaction.get(jobsDocument),
  ]);
  const added: SetAside[] = [];
  for (const { stored, kept, lost, ...counts } of damaged) {
    const { key } = stored;
    if (!isReplaced(key)) {
      if (kept) transaction.put(stored, kept);
      else transaction.remove(key);
    }
    if (isRemade(key) && counts.reason === 'damaged') continue;
    const movedTo = keepAside(transaction, key, lost);
    if (!entries.some((entry) => entry.movedTo === movedTo))
      added.push({ key, movedTo, ...counts });
  }
  if (added.length > 0) transaction.put(setAsideDocument, { entries: [...entries, ...added] });
  const keys = damaged.map(({ stored }) => stored.key).filter(needsRepair);
  for (const owner of new Set(keys.map(ownerOf))) await queueRepair(transaction, owner);
}
