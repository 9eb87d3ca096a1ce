import type { CardKind } from '@/lib/core/review/card';
import type { DueEntry } from '@/lib/core/review/deck';
import type { Placement } from '@/lib/core/review/placement';
import { readDueCounts } from '@/lib/storage/due-cards';
import { dueCountsDocument, dueListDocument } from '@/lib/storage/memory-documents';
import type { Memory } from '../memory/memory';

/** Takes cards out of the lists that they were in, and puts cards into those they now belong to. */
export async function moveCards(
  { transaction, profile }: Memory,
  kind: CardKind,
  leaving: readonly { id: string; due: string | null }[],
  arriving: readonly Placement[],
): Promise<void> {
  const gone = new Set([...leaving.map(({ id }) => id), ...arriving.map(({ entry }) => entry.id)]);
  const added = new Map<string, DueEntry[]>();
  for (const { due } of [...leaving, ...arriving]) if (due !== null) added.set(due, []);
  for (const { due, entry } of arriving) if (due !== null) added.get(due)?.push(entry);
  if (added.size === 0) return;

  const counts = await readDueCounts(transaction, profile.id);
  const sizes = await Promise.all(
    [...added].map(async ([day, arrivals]) => {
      const list = dueListDocument(profile.id, kind, day);
      const kept = (await transaction.get(list))?.entries.filter(({ id }) => !gone.has(id)) ?? [];
      const entries = [...kept, ...arrivals].sort((a, b) => (a.id < b.id ? -1 : 1));
      if (entries.length > 0) transaction.put(list, { entries });
      else transaction.remove(list.key);
      return [day, entries.length] as const;
    }),
  );
  const days = [...new Map([...Object.entries(counts[kind]), ...sizes])].filter(
    ([, size]) => size > 0,
  );
  transaction.put(dueCountsDocument(profile.id), { ...counts, [kind]: Object.fromEntries(days) });
}
