import type { CardRef } from '@/lib/core/review/card';
import { emptyLog, withReview, type Review, type ReviewLog } from '@/lib/core/review/review-log';
import { findItem } from '@/lib/storage/collection';
import { putItems } from '@/lib/storage/collection-writes';
import { mistakeCards, reviewLogs, wordCards } from '@/lib/storage/memory-documents';
import { refreshDigest } from '../memory/digest';
import { changeTally, type Memory } from '../memory/memory';
import { updateMistake } from '../memory/update-mistake';
import { askedCard } from './repeats';
import { rescheduleWord } from './update-word-cards';

export async function readLog(
  { transaction, profile, at }: Memory,
  { kind, id }: CardRef,
): Promise<ReviewLog> {
  const log = await findItem(transaction, reviewLogs(profile.id, kind), id);
  return log ?? emptyLog(id, at);
}

/** Stores a card's log, and moves the card to the day that follows from it. */
export async function saveLog(
  memory: Memory,
  { kind, id }: CardRef,
  log: ReviewLog,
): Promise<void> {
  await putItems(memory.transaction, reviewLogs(memory.profile.id, kind), [
    { ...log, updatedAt: memory.at },
  ]);
  await (kind === 'mistake' ? updateMistake(memory, id) : rescheduleWord(memory, log));
  await refreshDigest(memory, kind === 'mistake' ? 'teaching' : 'words');
}

/** Reviews a card, or any repeat of its mistake. Returns the day on which it is next due. */
export async function recordReview(
  memory: Memory,
  given: CardRef,
  review: Review,
): Promise<string | null> {
  const card = await askedCard(memory, given);
  const isExercise = review.usedIn === null;
  const log = await readLog(memory, card);
  const reviews = withReview(log.reviews, isExercise ? { ...review, cardId: card.id } : review);
  if (reviews !== log.reviews) await saveLog(memory, card, { ...log, reviews: [...reviews] });
  if (isExercise && reviews.length > log.reviews.length) {
    await changeTally(memory, review.day, (tally) => ({ ...tally, reviews: tally.reviews + 1 }));
  }
  const cards = card.kind === 'mistake' ? mistakeCards : wordCards;
  return (await findItem(memory.transaction, cards(memory.profile.id), card.id))?.due ?? null;
}
