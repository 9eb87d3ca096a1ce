import type { CorrectionRecord } from '@/lib/core/correction';

/** What the card of a sentence with one mistake should ask, and show as right. */
export function sidesOf({ sentence, offset, original, corrected }: CorrectionRecord) {
  const [before, after] = [sentence.slice(0, offset!), sentence.slice(offset! + original.length)];
  // A gap needs words around it.
  const question = /\p{L}/u.test(before + after)
    ? `${before}[${original} → ?]${after}`
    : `[${sentence} → ?]`;
  return { question, fixed: before + corrected + after };
}
