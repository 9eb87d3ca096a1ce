import type { Span } from '../text/letters';
import type { FormsContext } from './forms-context';
import { indexKeys, type Found } from './key-index';
import { spacedFinder } from './spaced-words';
import { findInRun, wordInRun } from './unspaced-words';
import { isUnspaced, readWords } from './written-words';

export type { FormsContext } from './forms-context';
export { keysOf } from './word-keys';

/** `index` maps each of `keysOf` to its entry. Finds come in order, and never overlap. */
export function createWordFinder<Entry>(
  index: ReadonlyMap<string, Entry>,
  context: FormsContext,
): (text: string) => Found<Entry>[] {
  const keys = indexKeys(index);
  return (text) => {
    const words = readWords(text, context.language);
    const findAt = spacedFinder(words, keys, context);
    const found: Found<Entry>[] = [];
    words.forEach((word, at) => {
      if (word.start < (found.at(-1)?.end ?? 0)) return;
      const matches = isUnspaced(word.text) ? findInRun(text, word, keys, context) : [findAt(at)];
      for (const match of matches) if (match) found.push(match);
    });
    return found;
  };
}

/** The whole written word whose letter is at `offset`, or that ends there. */
export function wordAt(text: string, offset: number, context: FormsContext): Span | null {
  const word = readWords(text, context.language).findLast(({ start }) => start <= offset);
  if (!word || offset > word.end) return null;
  const span = isUnspaced(word.text) ? wordInRun(text, word, offset, context) : word;
  if (!span || !/\p{L}/u.test(text.slice(span.start, span.end))) return null;
  return { start: span.start, end: span.end };
}
