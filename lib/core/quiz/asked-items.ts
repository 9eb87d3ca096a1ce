import type { CardRef } from '../review/card';
import type { Quiz, QuizItem } from './quiz';

export const MIN_QUIZ_ITEMS = 3;
export const MAX_QUIZ_ITEMS = 5;

export type AskedItem = QuizItem & { index: number };

/** The items that make up the quiz now: those whose cards still hold, and those already answered. */
export function askedItems(quiz: Quiz, holds: (card: CardRef) => boolean): AskedItem[] {
  return quiz.items
    .map((item, index) => ({ ...item, index }))
    .filter(({ card, outcome }) => card === null || outcome !== null || holds(card))
    .slice(0, MAX_QUIZ_ITEMS);
}
