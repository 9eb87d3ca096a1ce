import { wordList } from '../text/word-lists';
import { startsClause, type Word, type Wording } from '../text/wording';
import { writingRulesOf } from '../text/writing-rules';
import type { Fix } from './fix';

/** Expected words and those typed for them: one of each, unless they were spaced differently. */
export interface Pair {
  expected: Word[];
  typed: Word[];
  expectedStart: number;
  typedStart: number;
}

/** A place where the answer has the expected words, accents, case and punctuation aside. */
export interface Occurrence {
  /** The answer's words from `start` up to `end`. */
  start: number;
  end: number;
  /** How many leading expected words were left out. */
  skipped: number;
  pairs: Pair[];
}

export function findOccurrences(fix: Fix, answer: Wording): Occurrence[] {
  const search = (skipped: number): Occurrence[] =>
    answer.words.flatMap((_word, start) => occurrenceAt(fix, answer, start, skipped) ?? []);
  const whole = search(0);
  if (fix.optionalStart === 0) return whole;
  const pronouns = wordList('subjectPronouns', fix.language);
  const shortened = search(fix.optionalStart).filter(
    ({ start, end }) =>
      !whole.some((occurrence) => occurrence.end === end) &&
      // Swapping the pronoun for another is not leaving it out.
      (startsClause(answer, start) || !pronouns.endingAt(answer.words, start)),
  );
  return [...whole, ...shortened];
}

function occurrenceAt(
  fix: Fix,
  answer: Wording,
  start: number,
  skipped: number,
): Occurrence | undefined {
  const pairs: Pair[] = [];
  let end = start;
  for (let next = skipped; next < fix.expected.words.length;) {
    const pair = pairAt(fix, answer, next, end);
    if (!pair) return undefined;
    pairs.push(pair);
    next += pair.expected.length;
    end += pair.typed.length;
  }
  // "Twenty" is no whole word in "twenty-one", nor is 3 in 3.5.
  if (pairs.length === 0 || answer.words[start]?.tie || answer.words[end]?.tie) return undefined;
  return { start, end, skipped, pairs };
}

/** Takes words from whichever side is behind, until both spell the same. */
function pairAt(
  fix: Fix,
  answer: Wording,
  expectedStart: number,
  typedStart: number,
): Pair | undefined {
  const loose = fix.spoken || writingRulesOf(fix.language).looseSpacing;
  const expected = {
    source: fix.expected.words,
    start: expectedStart,
    taken: [] as Word[],
    text: '',
  };
  const typed = { source: answer.words, start: typedStart, taken: [] as Word[], text: '' };
  do {
    const side = expected.text.length <= typed.text.length ? expected : typed;
    const word = side.source[side.start + side.taken.length];
    if (!word) return undefined;
    const joinable = word.tie === 'hyphen' || (loose && word.tie !== 'number');
    if (side.taken.length > 0 && !joinable) return undefined;
    side.taken.push(word);
    side.text += fix.spoken ? word.bare.replaceAll("'", '') : word.bare;
    if (!expected.text.startsWith(typed.text) && !typed.text.startsWith(expected.text)) {
      return undefined;
    }
  } while (expected.text !== typed.text);
  const regrouped = expected.taken.length > 1 || typed.taken.length > 1;
  if (regrouped && !fix.spoken && expected.taken.some((word) => fix.respaced.has(word))) {
    return undefined;
  }
  return { expected: expected.taken, typed: typed.taken, expectedStart, typedStart };
}
