/** Beyond a short book, a page is refused rather than read for seconds. */
export const MAX_PAGE_LENGTH = 500_000;

/** Fewer letters than this give nothing to talk about. */
const MIN_LETTERS = 40;

export function hasEnoughText(text: string): boolean {
  const opening = text.slice(0, 20_000);
  const letters = opening.match(/\p{L}/gu)?.length ?? 0;
  // One such character says as much as two or three Latin letters.
  const dense = opening.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu);
  return letters + (dense?.length ?? 0) >= MIN_LETTERS;
}
