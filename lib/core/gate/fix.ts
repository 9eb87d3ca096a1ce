import { align, differences } from '../text/align';
import { optionalPronounAt } from '../text/word-lists';
import { punctuationAt, readWording, spell, type Word, type Wording } from '../text/wording';

/** What a correction changed, and so what a retry is held to. */
export interface Fix {
  language: string;
  spoken: boolean;
  original: Wording;
  expected: Wording;
  /** Words of the expected phrase that the fix wrote, respelled or moved. */
  changed: Set<Word>;
  /** Words of the original that the fix took away. */
  removed: Word[];
  /** Expected words that the fix only split or joined. */
  respaced: Set<Word>;
  /** Case and punctuation are the whole fix. */
  surfaceOnly: boolean;
  /** How many leading words are a subject pronoun that may be left out. */
  optionalStart: number;
}

export function readFix(
  retry: { language: string; original: string; expected: string },
  spoken: boolean,
): Fix {
  const { language } = retry;
  const original = readWording(retry.original, language);
  const expected = readWording(retry.expected, language);
  const changed = new Set<Word>();
  const removed: Word[] = [];
  for (const { same, before, after } of align(
    original.words,
    expected.words,
    (word) => word.bare,
  )) {
    removed.push(...before.filter((word, at) => !same || word.lower !== after[at]?.lower));
    for (const [at, word] of after.entries()) {
      if (!same || word.lower !== before[at]?.lower) changed.add(word);
    }
  }
  const respaced = differences(original.words, expected.words, 'bare')
    .filter(({ before, after }) => spell(before, 'bare', '') === spell(after, 'bare', ''))
    .flatMap(({ after }) => after);
  const surfaceOnly = changed.size === 0 && removed.length === 0;
  const pronoun = expected.words.slice(0, optionalPronounAt(expected, 0, language));
  const pronounWasFixed = surfaceOnly
    ? spell(pronoun, 'exact') !== spell(original.words.slice(0, pronoun.length), 'exact') ||
      punctuationAt(original, pronoun.length) !== punctuationAt(expected, pronoun.length)
    : pronoun.some((word) => changed.has(word));
  return {
    language,
    spoken,
    original,
    expected,
    changed,
    removed,
    respaced: new Set(respaced),
    surfaceOnly,
    optionalStart: pronounWasFixed ? 0 : pronoun.length,
  };
}
