import type { CardRef } from '@/lib/core/review/card';
import { withReview, type Review, type ReviewLog } from '@/lib/core/review/review-log';
import { findItem } from '@/lib/storage/collection';
import { putItems } from '@/lib/storage/collection-writes';
import { reviewLogs } from '@/lib/storage/memory-documents';
import { refreshDigest } from '../memory/digest';
import { changeTally, type Memory } from '../memory/memory';
import { settleMistake } from '../memory/settle-mistake';
import { findRepeats } from './repeats';
import { settleWords } from './settle-words';

export async function readLog(
  { transaction, profile, at }: Memory,
  { kind, id }: CardRef,
): Promise<ReviewLog> {
  const log = await findItem(transaction, reviewLogs(profile.id, kind), id);
  return log ?? { id, createdAt: at, updatedAt: at, reviews: [], retired: false };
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
  await (kind === 'mistake' ? settleMistake(memory, id) : settleWords(memory, [id]));
  await refreshDigest(memory, kind === 'mistake' ? 'teaching' : 'words');
}

/** Whether the review is one more than the card had. */
async function addReview(memory: Memory, card: CardRef, review: Review): Promise<boolean> {
  const log = await readLog(memory, card);
  const reviews = withReview(log.reviews, review);
  if (reviews !== log.reviews) await saveLog(memory, card, { ...log, reviews: [...reviews] });
  return reviews.length > log.reviews.length;
}

/** An exercise also answers for the repeats of its mistake, so that it is not asked twice. */
export async function recordReview(memory: Memory, card: CardRef, review: Review): Promise<void> {
  const cards = review.usedIn === null ? [card, ...(await findRepeats(memory, card))] : [card];
  for (const each of cards) {
    if ((await addReview(memory, each, review)) && review.usedIn === null) {
      await changeTally(memory, review.day, (tally) => ({ ...tally, reviews: tally.reviews + 1 }));
    }
  }
}
