import { createWordFinder, keysOf, type FormsContext } from '@/lib/core/marks/word-finder';
import type { Lexicon } from '@/lib/core/ports/lexicon';
import { inflectionOf } from '@/lib/languages/inflections';

export function formsContext(language: string, lexicon: Lexicon | null = null): FormsContext {
  return { language, lexicon, inflection: inflectionOf(language) };
}

/** Each find as it is written in the text, with the entry that it is a form of. */
export function findSaved(saved: string[], text: string, context: FormsContext) {
  const index = new Map(
    saved.flatMap((word) =>
      keysOf({ word, lemma: word }, context).map((key) => [key, word] as const),
    ),
  );
  const found = createWordFinder(index, context)(text);
  return found.map(({ start, end, entry }) => ({ start, text: text.slice(start, end), entry }));
}

/** Takes a text with [brackets] where finds are expected, and gives it with those that were made. */
export function bracketed(saved: string, expected: string, context: FormsContext): string {
  const text = expected.replace(/[[\]]/g, '');
  return findSaved(saved.split('|'), text, context).reduceRight(
    (all, found) =>
      `${all.slice(0, found.start)}[${found.text}]${all.slice(found.start + found.text.length)}`,
    text,
  );
}
