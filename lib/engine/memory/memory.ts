import { dayOf } from '@/lib/core/memory/day';
import {
  emptyOverview,
  evidenceOn,
  withEvidence,
  type Evidence,
  type Overview,
} from '@/lib/core/memory/overview';
import type { Profile } from '@/lib/core/profile';
import { emptyTally, type DayTally } from '@/lib/core/progress/day-tally';
import { findItem } from '@/lib/storage/collection';
import { putItems, removeItems } from '@/lib/storage/collection-writes';
import { dayTallies, overviewDocument } from '@/lib/storage/memory-documents';
import type { Transaction } from '@/lib/storage/store';
import type { Ports } from '../ports';

/** One profile's memory, inside one transaction. */
export interface Memory {
  transaction: Transaction;
  profile: Profile;
  /** The present instant, and the learner's day. */
  at: string;
  today: string;
  dayOf(instant: string): string;
}

export function memoryOf(ports: Ports, transaction: Transaction, profile: Profile): Memory {
  const [at, timeZone] = [ports.now().toISOString(), ports.timeZone()];
  return {
    transaction,
    profile,
    at,
    today: dayOf(at, timeZone),
    dayOf: (instant) => dayOf(instant, timeZone),
  };
}

export async function readOverview({ transaction, profile }: Memory): Promise<Overview> {
  return (await transaction.get(overviewDocument(profile.id))) ?? emptyOverview();
}

export async function changeEvidence(
  memory: Memory,
  concept: string,
  change: (evidence: Evidence) => Evidence | Promise<Evidence>,
): Promise<void> {
  const overview = await readOverview(memory);
  const evidence = await change(evidenceOn(overview, concept));
  memory.transaction.put(overviewDocument(memory.profile.id), withEvidence(overview, evidence));
}

export async function changeTally(
  { transaction, profile }: Memory,
  day: string,
  change: (tally: DayTally) => DayTally,
): Promise<void> {
  const days = dayTallies(profile.id);
  const tally = change((await findItem(transaction, days, day)) ?? emptyTally(day));
  if (tally.reviews + tally.subjects.length > 0) await putItems(transaction, days, [tally]);
  else await removeItems(transaction, days, [day]);
}
