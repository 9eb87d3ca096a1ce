import { createEmptyCard, fsrs, Rating, type Card } from 'ts-fsrs';
import { noonOf } from '../memory/day';
import type { Review } from './review-log';

// The only file that knows ts-fsrs, which patches Date.prototype when it loads.
// It is given noon of each of the learner's days, so its intervals are whole calendar days.
const scheduler = fsrs({ enable_short_term: false, enable_fuzz: false });

/** Replays the reviews, so that no state is stored that could disagree with them. */
export function dueDay(firstDay: string, reviews: readonly Review[]): string {
  let card: Card = createEmptyCard(noonOf(firstDay));
  let lastDay = '';
  for (const { day, outcome } of reviews) {
    // Only a day's first attempt tests recall; after a flight west, days can even run backwards.
    if (day <= lastDay) continue;
    card = scheduler.next(card, noonOf(day), outcome === 'wrong' ? Rating.Again : Rating.Good).card;
    lastDay = day;
  }
  return card.due.toISOString().slice(0, 10);
}
