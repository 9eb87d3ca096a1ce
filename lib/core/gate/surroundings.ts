import { differences } from '../text/align';
import { wordList } from '../text/word-lists';
import { remembering } from '../text/remembering';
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

type Check<Found> = (occurrence: Occurrence) => Found[];

/**
 * What is wrong with the words that the learner put around the expected phrase. What does not depend
 * on the place is worked out once, since an answer may hold the phrase hundreds of times.
 */
export function faultsAround(fix: Fix, answer: Wording): Check<Fault> {
  const [leftoversAt, repeatAt] = [leftovers(fix, answer), repeatedMistake(fix, answer)];
  return (occurrence) => {
    const faults: Fault[] = [
      { reason: 'mistake-remains', inAnswer: leftoversAt(occurrence), inExpected: [] },
      { reason: 'negated', inAnswer: negations(fix, answer, occurrence), inExpected: [] },
      { reason: 'mistake-remains', inAnswer: repeatAt(occurrence), inExpected: [] },
    ];
    return faults.filter(({ inAnswer }) => inAnswer.length > 0);
  };
}

/** Words that the fix took off either end of the phrase, and that still stand there. */
function leftovers(fix: Fix, answer: Wording): Check<Word> {
  const { original } = fix;
  const endsOf = remembering((skipped: number) => {
    const phrase = fix.expected.words.slice(skipped);
    // Each end is read from the other, so that of a doubled word the outer one counts as removed.
    const head = removedAtEnd(original.words.toReversed(), phrase.toReversed());
    return { head, tail: removedAtEnd(original.words, phrase) };
  });
  const stillThere = (old: Word | undefined, index: number, side: 0 | 1): Word[] => {
    const word = answer.words[index];
    if (!old || word?.bare !== old.bare) return [];
    const wasParted = startsSentence(original, original.words.indexOf(old) + side);
    return startsSentence(answer, index + side) && !wasParted ? [] : [word];
  };
  return ({ start, end, skipped }) => {
    const { head, tail } = endsOf(skipped);
    return [...stillThere(head, start - 1, 1), ...stillThere(tail, end, 0)];
  };
}

/** The first of the words that the fix removed or replaced at the very end. */
function removedAtEnd(original: Word[], phrase: Word[]): Word | undefined {
  const last = differences(original, phrase, 'bare').at(-1);
  return last && last.beforeStart + last.before.length === original.length
    ? last.before[0]
    : undefined;
}

/** The faulty words of a whole copy of the original, around the phrase or beside it. */
function repeatedMistake(fix: Fix, answer: Wording): Check<Word> {
  const { words } = fix.original;
  const form = fix.spoken ? 'bare' : 'lower';
  if (spell(words, form) === spell(fix.expected.words, form)) return () => [];
  const isSentence = words.length >= SENTENCE_LENGTH[isUnspaced(words[0]) ? 'unspaced' : 'spaced'];
  const sentenceStarts = [...answer.words.keys()].filter((at) => startsSentence(answer, at));
  // Words that a new sentence parts are no copy: "Voy a casa. A las tres vuelvo."
  const isParted = remembering((from: number) =>
    sentenceStarts.some(
      (at) => at > from && at < from + words.length && !startsSentence(fix.original, at - from),
    ),
  );
  const removed = new Set(fix.removed);
  const faultyIn = remembering((from: number) => {
    const copied = answer.words.slice(from, from + words.length);
    const faulty = copied.filter((_word, at) => removed.has(words[at] as Word));
    return faulty.length > 0 ? faulty : copied;
  });
  const copies = findRun(answer.words, words, form);
  return ({ start, end }) => {
    const copy = copies.find((from) => {
      const to = from + words.length;
      if (from >= start && to <= end) return false;
      const counts = (from <= start && to >= end) || (isSentence && (to <= start || from >= end));
      return counts && !isParted(from);
    });
    return copy === undefined ? [] : faultyIn(copy);
  };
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
