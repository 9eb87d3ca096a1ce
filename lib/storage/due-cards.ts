import type { CardKind } from '@/lib/core/review/card';
import { daysDue, noneDue, type DueCounts, type DueEntry } from '@/lib/core/review/deck';
import { readNewest } from './collection';
import { dueCountsDocument, dueList } from './memory-documents';
import type { Reader } from './store';

export type DueCard = DueEntry & { kind: CardKind; due: string };

export async function readDueCounts(reader: Reader, profileId: string): Promise<DueCounts> {
  return (await reader.get(dueCountsDocument(profileId))) ?? noneDue();
}

/** The cards of the given days, in their order, reading no more days than it takes. */
export async function readCardsOfDays(
  reader: Reader,
  profileId: string,
  kind: CardKind,
  pickDays: (counts: DueCounts) => string[],
  limit: number,
): Promise<DueCard[]> {
  const counts = await readDueCounts(reader, profileId);
  const days: string[] = [];
  let total = 0;
  for (const day of pickDays(counts)) {
    if (total >= limit) break;
    days.push(day);
    total += counts[kind][day] ?? 0;
  }
  const lists = await Promise.all(
    days.map(async (due) => {
      const entries = await readNewest(reader, dueList(profileId, kind, due), limit);
      return entries.map((entry) => ({ ...entry, kind, due }));
    }),
  );
  return lists.flat().slice(0, limit);
}

export function readDueCards(
  reader: Reader,
  profileId: string,
  kind: CardKind,
  today: string,
  limit: number,
): Promise<DueCard[]> {
  return readCardsOfDays(reader, profileId, kind, (counts) => daysDue(counts, kind, today), limit);
}
