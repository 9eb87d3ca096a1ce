import type { CardRef } from '@/lib/core/review/card';
import { daysDue } from '@/lib/core/review/deck';
import { isSameMistake } from '@/lib/core/review/same-mistake';
import { findItem, findItems } from '@/lib/storage/collection';
import { correctionHistory } from '@/lib/storage/correction-history';
import { readCardsOfDays } from '@/lib/storage/due-cards';
import { mistakeCards } from '@/lib/storage/memory-documents';
import type { Memory } from '../memory/memory';

/** What bounds the cost of an answer: this many cards are looked through, and so many follow it. */
const SEARCHED = 100;
const FOLLOWING = 5;

/** The other cards of the same mistake that are due by today, or on this card's own day. */
export async function findRepeats(
  { transaction, profile, today }: Memory,
  { kind, id }: CardRef,
): Promise<CardRef[]> {
  if (kind !== 'mistake') return [];
  const history = correctionHistory(profile.id);
  const [record, card] = await Promise.all([
    findItem(transaction, history, id),
    findItem(transaction, mistakeCards(profile.id), id),
  ]);
  if (!record) return [];
  const ownDay = card?.due ? [card.due] : [];
  const near = await readCardsOfDays(
    transaction,
    profile.id,
    kind,
    (counts) => [...new Set([...ownDay, ...daysDue(counts, kind, today)])],
    SEARCHED,
  );
  const fix = record.corrected.toLowerCase();
  const likely = near.filter(
    (other) => other.id !== id && other.forms[0]?.toLowerCase().includes(fix),
  );
  const records = await findItems(
    transaction,
    history,
    likely.map((other) => other.id),
  );
  return records
    .filter((other) => isSameMistake(record, other))
    .slice(0, FOLLOWING)
    .map((other) => ({ kind, id: other.id }));
}
