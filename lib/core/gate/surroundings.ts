import { differences } from '../text/align';
import { wordList } from '../text/word-lists';
import {
  findRun,
  isUnspaced,
  punctuationAt,
  spell,
  startsClause,
  startsSentence,
  type Word,
  type Wording,
} from '../text/wording';
import type { Fault } from './fault';
import type { Fix } from './fix';
import type { Occurrence } from './occurrences';

/** Shorter than this, the original's words may well be right elsewhere in the answer. */
const SENTENCE_LENGTH = { spaced: 3, unspaced: 6 };

/** What is wrong with the words that the learner put around the expected phrase. */
export function faultsAround(fix: Fix, answer: Wording, occurrence: Occurrence): Fault[] {
  const faults: Fault[] = [
    { reason: 'mistake-remains', inAnswer: leftovers(fix, answer, occurrence), inExpected: [] },
    { reason: 'negated', inAnswer: negations(fix, answer, occurrence), inExpected: [] },
    {
      reason: 'mistake-remains',
      inAnswer: repeatedMistake(fix, answer, occurrence),
      inExpected: [],
    },
  ];
  return faults.filter(({ inAnswer }) => inAnswer.length > 0);
}

/** Words that the fix took off either end of the phrase, and that still stand there. */
function leftovers(fix: Fix, answer: Wording, { start, end, skipped }: Occurrence): Word[] {
  const { original } = fix;
  const phrase = fix.expected.words.slice(skipped);
  // Each end is read from the other, so that of a doubled word the outer one counts as removed.
  const head = removedAtEnd(original.words.toReversed(), phrase.toReversed());
  const tail = removedAtEnd(original.words, phrase);
  const stillThere = (old: Word | undefined, index: number, side: 0 | 1): Word[] => {
    const word = answer.words[index];
    if (!old || word?.bare !== old.bare) return [];
    const wasParted = startsSentence(original, original.words.indexOf(old) + side);
    return startsSentence(answer, index + side) && !wasParted ? [] : [word];
  };
  return [...stillThere(head, start - 1, 1), ...stillThere(tail, end, 0)];
}

/** The first of the words that the fix removed or replaced at the very end. */
function removedAtEnd(original: Word[], phrase: Word[]): Word | undefined {
  const last = differences(original, phrase, 'bare').at(-1);
  return last && last.beforeStart + last.before.length === original.length
    ? last.before[0]
    : undefined;
}

/** The faulty words of a whole copy of the original, around the phrase or beside it. */
function repeatedMistake(fix: Fix, answer: Wording, { start, end }: Occurrence): Word[] {
  const { words } = fix.original;
  const form = fix.spoken ? 'bare' : 'lower';
  if (spell(words, form) === spell(fix.expected.words, form)) return [];
  const isSentence = words.length >= SENTENCE_LENGTH[isUnspaced(words[0]) ? 'unspaced' : 'spaced'];
  const copy = findRun(answer.words, words, form).find((from) => {
    const to = from + words.length;
    if (from >= start && to <= end) return false;
    // Words that a new sentence parts are no copy: "Voy a casa. A las tres vuelvo."
    const parted = (at: number): boolean =>
      at > 0 && startsSentence(answer, from + at) && !startsSentence(fix.original, at);
    if ([...words.keys()].some(parted)) return false;
    return (from <= start && to >= end) || (isSentence && (to <= start || from >= end));
  });
  if (copy === undefined) return [];
  const copied = answer.words.slice(copy, copy + words.length);
  const faulty = copied.filter((_word, at) => fix.removed.some((old) => old === words[at]));
  return faulty.length > 0 ? faulty : copied;
}

/** Negations that touch the phrase. Punctuation parts them from it: "No, soy de Lima". */
function negations(fix: Fix, answer: Wording, { start, end }: Occurrence): Word[] {
  const { words } = answer;
  const leading = wordList('negationsBefore', fix.language);
  const trailing = wordList('negationsAfter', fix.language);
  const harmless =
    startsClause(answer, start) ||
    wordList('notNegations', fix.language).endingAt(words, start) > 0 ||
    // "No no tengo" only lacks its comma.
    words[start - 1]?.bare === words[start]?.bare;
  const before = harmless ? 0 : leading.endingAt(words, start);
  // Any negation tacked on as the last word takes the phrase back, unless it asks: "…no?"
  const tackedOn =
    leading.startingAt(words, end) === words.length - end &&
    !isUnspaced(words[end]) &&
    !punctuationAt(answer, words.length).includes('?');
  const after = startsClause(answer, end)
    ? 0
    : trailing.startingAt(words, end) || (tackedOn ? words.length - end : 0);
  return [...words.slice(start - before, start), ...words.slice(end, end + after)];
}
