import { weightOf } from './sentences';

/** Beyond a short book, a page is refused rather than read for seconds. */
export const MAX_PAGE_LENGTH = 500_000;

/** Fewer letters than this give nothing to talk about. */
const MIN_LETTERS = 40;
/** Fewer than this are a heading and a line: more often leftovers than a page's point. */
const FEW_LETTERS = 110;

export function hasEnoughText(text: string): boolean {
  return weightOf(text) >= MIN_LETTERS;
}

export function isLittleText(text: string): boolean {
  return weightOf(text) < FEW_LETTERS;
}
