import type { CardKind } from '@/lib/core/review/card';
import type { DueEntry } from '@/lib/core/review/deck';
import type { Placement } from '@/lib/core/review/placement';
import { countItems } from '@/lib/storage/collection';
import { insertById, removeItems, removeList } from '@/lib/storage/collection-writes';
import { readDueCounts } from '@/lib/storage/due-cards';
import { dueCountsDocument, dueList } from '@/lib/storage/memory-documents';
import type { Memory } from '../memory/memory';

/** Takes cards out of the lists that they were in, and puts cards into those they now belong to. */
export async function moveCards(
  { transaction, profile }: Memory,
  kind: CardKind,
  leaving: readonly { id: string; due: string | null }[],
  arriving: readonly Placement[],
): Promise<void> {
  const added = new Map<string, DueEntry[]>();
  for (const { due } of [...leaving, ...arriving]) if (due !== null) added.set(due, []);
  for (const { due, entry } of arriving) if (due !== null) added.get(due)?.push(entry);
  if (added.size === 0) return;

  const counts = await readDueCounts(transaction, profile.id);
  const sizes = await Promise.all(
    [...added].map(async ([day, arrivals]) => {
      const list = dueList(profile.id, kind, day);
      const gone = [...leaving.filter(({ due }) => due === day), ...arrivals].map(({ id }) => id);
      await removeItems(transaction, list, gone);
      await insertById(transaction, list, arrivals);
      const size = await countItems(transaction, list);
      if (size === 0) await removeList(transaction, list);
      return [day, size] as const;
    }),
  );
  const days = [...new Map([...Object.entries(counts[kind]), ...sizes])].filter(
    ([, size]) => size > 0,
  );
  transaction.put(dueCountsDocument(profile.id), { ...counts, [kind]: Object.fromEntries(days) });
}
