import { wordList } from '../text/word-lists';
import { startsClause, type Word, type Wording } from '../text/wording';
import { writingRulesOf } from '../text/writing-rules';
import type { Fault } from './fault';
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

/** How many places are tried beyond those that fit into the answer side by side. */
const MOST_OVERLAPS = 3;

function lettersIn(word: Word, { spoken }: Fix): string {
  return spoken ? word.bare.replaceAll("'", '') : word.bare;
}

/** The words at which the expected letters begin. In a text that repeats itself, that is all of them. */
function likelyStarts(fix: Fix, answer: Wording, skipped: number): number[] {
  const spelling = (words: Word[]): string[] => words.map((word) => lettersIn(word, fix));
  const wanted = spelling(fix.expected.words.slice(skipped)).join('');
  const typed = spelling(answer.words);
  const text = typed.join('');
  const most = text.length / wanted.length + MOST_OVERLAPS;
  const starts: number[] = [];
  let offset = 0;
  let found = text.indexOf(wanted);
  for (const [start, letters] of typed.entries()) {
    if (found >= 0 && found < offset) found = text.indexOf(wanted, offset);
    if (found < 0 || starts.length >= most) break;
    if (found === offset && !answer.words[start]?.tie) starts.push(start);
    offset += letters.length;
  }
  return starts;
}

/** The first of the occurrences with the fewest faults. */
export function bestOccurrence(
  occurrences: Occurrence[],
  faultsOf: (occurrence: Occurrence) => Fault[],
): { occurrence: Occurrence; faults: Fault[] } | undefined {
  let best: ReturnType<typeof bestOccurrence>;
  for (const occurrence of occurrences) {
    const faults = faultsOf(occurrence);
    if (!best || faults.length < best.faults.length) best = { occurrence, faults };
    if (faults.length === 0) break;
  }
  return best;
}

export function findOccurrences(fix: Fix, answer: Wording): Occurrence[] {
  const search = (skipped: number): Occurrence[] =>
    likelyStarts(fix, answer, skipped).flatMap(
      (start) => occurrenceAt(fix, answer, start, skipped) ?? [],
    );
  const whole = search(0);
  if (fix.optionalStart === 0) return whole;
  const pronouns = wordList('subjectPronouns', fix.language);
  const ends = new Set(whole.map(({ end }) => end));
  const shortened = search(fix.optionalStart).filter(
    ({ start, end }) =>
      !ends.has(end) &&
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
  if (pairs.length === 0 || answer.words[end]?.tie) return undefined;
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
    side.text += lettersIn(word, fix);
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
