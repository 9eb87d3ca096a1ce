import type { PendingRetry } from '../conversation';
import { wordEdits } from '../text/diff';

export const MISSES_BEFORE_STRONG_HINT = 3;

type Target = Pick<PendingRetry, 'original' | 'expected'>;

/** Isolated, so that right-to-left words keep their place in an English sentence. */
export function quote(text: string): string {
  return /[\u0590-\u08ff]/.test(text) ? `“\u2068${text.trim()}\u2069”` : `“${text.trim()}”`;
}

/** Spells out every change. */
export function strongHint({ original, expected }: Target, language: string): string {
  const steps = wordEdits(original, expected, language).map(({ from, to }) => {
    if (to.trim() === '') return `Take out ${quote(from)}.`;
    return from.trim() === '' ? `Add ${quote(to)}.` : `Change ${quote(from)} to ${quote(to)}.`;
  });
  return `Here is a stronger hint. ${steps.join(' ')}`;
}

/** The new words with some letters showing: more with each miss, but never all of them. */
export function partialHints(
  { original, expected }: Target,
  misses: number,
  language: string,
): string[] {
  if (misses === 0) return [];
  return wordEdits(original, expected, language).map(({ to }) => {
    const letters = [...new Intl.Segmenter(language).segment(to.trim())].map(
      ({ segment }) => segment,
    );
    if (letters.length === 0) return 'Something here has to go.';
    const wanted = misses === 1 ? 1 : Math.max(2, Math.ceil(letters.length / 2));
    const shown = Math.min(wanted, letters.length - 1);
    const masked = letters.map((letter, at) => (at < shown || letter === ' ' ? letter : '·'));
    return `It looks like ${quote(masked.join(''))}.`;
  });
}
