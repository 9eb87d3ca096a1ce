import { align, differences, distance, type Stretch } from '../text/align';
import { findRun, lettersOf, type Word, type Wording } from '../text/wording';
import type { Fault } from './fault';
import type { Fix } from './fix';
import { accentFault, letterDifferences } from './spelling';

type Marks = Omit<Fault, 'reason'>;

/** Where two long passages differ throughout, a likeness between two of their words is chance. */
const MOST_PAIRS = 1000;

/** Where an answer that lacks the expected words departs from them. */
export function mismatch(fix: Fix, answer: Wording): Fault {
  const stretches = align(answer.words, fix.expected.words, (word) => word.bare);
  const marksOf = (stretch: Stretch<Word>): Marks[] => {
    const { same, before, after } = stretch;
    if (!same) return markWords(fix, stretch);
    if (fix.spoken) return [];
    return after.flatMap((word, at) =>
      accentFault(fix, { typed: before.slice(at, at + 1), expected: [word] }),
    );
  };
  const needed = stretches.filter((stretch) => !isAllowed(fix, stretch)).flatMap(marksOf);
  const marks = needed.length > 0 ? needed : stretches.flatMap(marksOf);
  return {
    reason: keepsMistake(fix, answer) ? 'mistake-remains' : 'different',
    inAnswer: marks.flatMap(({ inAnswer }) => inAnswer),
    inExpected: marks.flatMap(({ inExpected }) => inExpected),
  };
}

/** Words added before or after the phrase, or its optional pronoun left out. */
function isAllowed(fix: Fix, { same, before, after, afterStart }: Stretch<Word>): boolean {
  if (same) return false;
  if (after.length > 0) return !before.length && !afterStart && after.length === fix.optionalStart;
  const atAnEnd = afterStart === 0 || afterStart === fix.expected.words.length;
  if (!atAnEnd) return false;
  const removed = new Set(fix.removed.map(({ bare }) => bare));
  return !before.some(({ bare }) => removed.has(bare));
}

/** A slip is marked to the letter; any other word is marked whole. */
function markWords(fix: Fix, { before, after, afterStart }: Stretch<Word>): Marks[] {
  if (before.length * after.length > MOST_PAIRS) return [{ inAnswer: before, inExpected: after }];
  const surplus = [...before];
  const missing: Word[] = [];
  const slips: Marks[] = [];
  for (const word of after) {
    const index = surplus.findIndex((typed) => isSlip(typed, word));
    if (index < 0) missing.push(word);
    else
      slips.push(letterDifferences({ typed: surplus.splice(index, 1), expected: [word] }, 'bare'));
  }
  const { words } = fix.expected;
  const atAnEnd = afterStart === 0 || afterStart + after.length === words.length;
  const lacksNothing = missing.every((word) => words.slice(0, fix.optionalStart).includes(word));
  // At either end, what stands beside a slip is only what the learner added.
  if (atAnEnd && lacksNothing && slips.length > 0) return slips;
  return [...slips, { inAnswer: surplus, inExpected: missing }];
}

export function isSlip(typed: Word, expected: Word): boolean {
  const most = Math.floor(Math.min(4, (typed.letters.length + expected.letters.length) / 2.5));
  const edits = distance(typed.letters, expected.letters, most);
  return edits > 0 && edits <= most;
}

/** Whether something that the fix changed still stands between the same neighbours. */
function keepsMistake({ original, expected }: Fix, answer: Wording): boolean {
  return differences(original.words, expected.words, 'bare').some(({ before, beforeStart }) => {
    const spot = original.words.slice(
      Math.max(0, beforeStart - 1),
      beforeStart + before.length + 1,
    );
    const count = (words: Word[]): number => findRun(words, spot, 'bare').length;
    if (before.length > 0 || spot.length > 1) return count(answer.words) > count(expected.words);
    // A word missing from either end leaves only one neighbour to go by.
    return answer.words.at(beforeStart === 0 ? 0 : -1)?.bare === spot[0]?.bare;
  });
}

/**
 * Whether a miss can be answered without the tutor: it is a slip away from either sentence, a mere
 * piece of one, or much the same with the mistake left in. Anything else may be another good wording.
 */
export function isNearCopy(fix: Fix, answer: Wording, { reason }: Fault): boolean {
  const typed = lettersOf(answer.words);
  const { original, expected, optionalStart } = fix;
  return [expected.words, expected.words.slice(optionalStart), original.words].some((words) => {
    if (findRun(words, answer.words, 'bare').length > 0) return true;
    const letters = lettersOf(words);
    const size = typed.length + letters.length;
    const allowed =
      reason === 'mistake-remains' ? size * 0.4 : Math.min(4, Math.max(2, size * 0.15));
    return distance(typed, letters, Math.floor(allowed)) <= allowed;
  });
}
