import type { Fix } from '../gate/fix';
import { align } from '../text/align';
import { classifyEdit } from '../text/edit-kind';
import { remembering } from '../text/remembering';
import { phraseList } from '../text/word-lists';
import {
  findRun,
  isUnspaced,
  punctuationAt,
  spell,
  startsSentence,
  type Word,
  type Wording,
} from '../text/wording';
import { droppablePronounAt } from './pronouns';
import { judgeRulesOf } from './rules';

/** A place in the sentence, and what stood there before and after the fix. */
interface Slot {
  before: Word[];
  after: Word[];
  isMistake: boolean;
  /** How closely the words must be read to tell the two apart. */
  form: 'bare' | 'lower';
}

/** How far a reading of the answer has got. `since` counts the words after the last kept mistake. */
interface Progress {
  at: number;
  kept: Slot | null;
  since: number;
  /** Whether any mistake has been fixed. */
  mends: boolean;
}

/**
 * An answer that repeats itself can be read in more ways than are worth following. Leaving some out
 * can only cost a proof, so it never makes a right answer wrong.
 */
const MOST_STEPS = 3000;
const MOST_ASIDES_IN_A_ROW = 8;

function slotsOf({ original, expected, language, spoken }: Fix): Slot[] {
  return align(original.words, expected.words, ({ bare }) => bare).flatMap(
    ({ same, before, after, beforeStart, afterStart }): Slot[] => {
      const isStyle =
        (after.length === 0 &&
          droppablePronounAt(original, beforeStart, language) === before.length) ||
        (before.length === 0 &&
          droppablePronounAt(expected, afterStart, language) === after.length);
      const isMistake = !same && !isStyle;
      // In a script without spaces, half of one word and half of another prove nothing.
      if (before.length !== after.length || (!same && isUnspaced(before[0]))) {
        return [{ before, after, isMistake, form: 'bare' }];
      }
      return before.map((word, at) => {
        const isAccent = same && !spoken && word.lower !== after[at]?.lower;
        const form = isAccent ? 'lower' : 'bare';
        return {
          before: [word],
          after: after.slice(at, at + 1),
          isMistake: isMistake || isAccent,
          form,
        };
      });
    },
  );
}

/**
 * Whether the changes are endings that agree with each other, as in "un bon idée". Of other changes
 * some may be a matter of taste: two correctors seldom make the same ones.
 */
function isOneAgreement(slots: Slot[]): boolean {
  const places = slots.flatMap(({ isMistake }, at) => (isMistake ? [at] : []));
  const isEnding = ({ before: [old, ...more], after: [word, ...others] }: Slot): boolean => {
    if (!old || !word || more.length + others.length > 0) return false;
    const stem = Math.max(1, Math.min(old.bare.length, word.bare.length) - 1);
    const areSmall = Math.max(old.bare.length, word.bare.length) <= 3;
    return areSmall || old.bare.slice(0, stem) === word.bare.slice(0, stem);
  };
  return (
    slots.every((slot) => !slot.isMistake || isEnding(slot)) &&
    places.every((at, index) => at - (places[index - 1] ?? at) <= 2)
  );
}

/** Whether what follows the last slot can do nothing for the mistake. */
function cannotMend(answer: Wording, { at, kept, since }: Progress, language: string): boolean {
  if (!kept) return false;
  if (at === answer.words.length || startsSentence(answer, at)) return true;
  // "Me gustan el café" is mended by "y el té", and "I like the music" by "of Bach".
  if (phraseList(judgeRulesOf(language).and, language).startingAt(answer.words, at)) return false;
  const words = kept.before.length === kept.after.length ? 1 : 2;
  return since >= (isUnspaced(answer.words[at - 1]) ? 2 * words : words);
}

function isName({ exact, lower }: Word, language: string): boolean {
  // Where a capital is spelling, as on a German noun, it marks no name.
  return exact !== lower && classifyEdit(`a ${lower}`, `a ${exact}`, language) !== 'words';
}

/**
 * Whether the answer is the learner's sentence with a mistake still in it, and nothing changed that
 * could mend it. Other words nearby are no proof: "la gente son" is mended by "las personas son".
 */
export function keepsMistake(fix: Fix, answer: Wording, eachChangeCounts: boolean): boolean {
  const { language } = fix;
  const { words } = answer;
  const slots = slotsOf(fix);
  const halfIsWrong = eachChangeCounts || isOneAgreement(slots);
  const asides = phraseList(judgeRulesOf(language).asides, language);
  const isAboutAnAside = slots.some(
    ({ before, after, isMistake }) =>
      isMistake && asides.startingAt(before, 0) + asides.startingAt(after, 0) > 0,
  );
  // One that the sentence already had has been moved, which may be the repair.
  const sentence = ` ${spell(fix.expected.words, 'bare')} `;
  const isNewPhrase = remembering((phrase: string) => !sentence.includes(` ${phrase} `));
  const isNew = (at: number, length: number): boolean =>
    isNewPhrase(spell(words.slice(at, at + length), 'bare'));
  const newAsideAt = remembering((at: number) => {
    const length = asides.startingAt(words, at);
    return isNew(at, length) ? length : 0;
  });
  const pastAsides = (progress: Progress, passed = 0): Progress[] => {
    const length = isAboutAnAside || passed === MOST_ASIDES_IN_A_ROW ? 0 : newAsideAt(progress.at);
    // The aside may be the very word that was missing.
    const mayFill = progress.since === 0 && progress.kept?.before.length === 0;
    return length === 0 || mayFill
      ? [progress]
      : [progress, ...pastAsides({ ...progress, at: progress.at + length }, passed + 1)];
  };
  const past = (phrase: Word[], form: Slot['form'], progress: Progress): Progress[] =>
    phrase.every((word, offset) => words[progress.at + offset]?.[form] === word[form])
      ? [{ ...progress, at: progress.at + phrase.length }]
      : [];

  const starts = [...words.keys()].filter(
    (at) =>
      startsSentence(answer, at) || (at === 1 && punctuationAt(answer, at) === ',' && isNew(0, 1)),
  );
  let readings: Progress[] = starts.map((at) => ({ at, kept: null, since: 0, mends: false }));
  const isOther = (word: Word): boolean => !isName(word, language);
  const lastOther = words.findLastIndex(isOther);
  const lastOtherSlot = slots.findLastIndex(
    ({ after, isMistake }) => isMistake || after.length === 0 || after.some(isOther),
  );
  const mostReadings = Math.max(4, MOST_STEPS / slots.length);
  for (const [index, slot] of slots.entries()) {
    const swapsName = ({ at, kept, since }: Progress): boolean =>
      kept !== null && since > 0 && at > lastOther && at < words.length && index > lastOtherSlot;
    if (readings.some(swapsName)) return true;

    const differs = spell(slot.before, slot.form) !== spell(slot.after, slot.form);
    const next = readings.flatMap((reading) =>
      pastAsides(reading).flatMap((progress) => {
        const since = progress.since + slot.after.length;
        const fixed = past(slot.after, slot.form, {
          ...progress,
          since,
          mends: progress.mends || slot.isMistake,
        });
        const mayHaveFilled = slot.before.length === 0 && progress.at > reading.at;
        const kept = slot.isMistake ? { ...progress, kept: slot, since: 0 } : progress;
        const isOpen = differs && !mayHaveFilled;
        return isOpen ? [...fixed, ...past(slot.before, slot.form, kept)] : fixed;
      }),
    );
    const telling = next.filter(({ kept, mends }) => halfIsWrong || !kept || !mends);
    const keyOf = ({ at, kept, mends }: Progress): string => `${at} ${!kept} ${mends}`;
    readings = [...new Map(telling.map((each) => [keyOf(each), each])).values()].slice(
      0,
      mostReadings,
    );
  }
  return readings
    .flatMap((each) => pastAsides(each))
    .some((progress) => cannotMend(answer, progress, language));
}

/** Whether the mistake stands beside its fix, as one word or as the whole sentence. */
export function pastesFix({ original, expected, language }: Fix, answer: Wording): boolean {
  const or = phraseList(judgeRulesOf(language).or, language);
  const typed = spell(
    answer.words.filter((_word, at) => !or.startingAt(answer.words, at)),
    'bare',
  );
  const whole = spell(answer.words, 'bare');
  const isBeside = align(original.words, expected.words, ({ bare }) => bare).some(
    ({ same, before, after, afterStart }) =>
      !same &&
      before.length * after.length > 0 &&
      [afterStart, afterStart + after.length].some((at) =>
        [typed, whole].includes(spell(expected.words.toSpliced(at, 0, ...before), 'bare')),
      ),
  );
  if (isBeside) return true;

  const [wrong, right] = [original.words, expected.words];
  // A word or two may well be right elsewhere in the answer.
  if (wrong.length < 3 || spell(wrong, 'lower') === spell(right, 'lower')) return false;
  const rights = findRun(answer.words, right, 'lower');
  const [first = Infinity, last = -Infinity] = [rights[0], rights.at(-1)];
  return findRun(answer.words, wrong, 'lower').some(
    (from) => from + wrong.length <= last || first + right.length <= from,
  );
}

/** Whether the learner's words are parted anew, which can mend them: She asked: "Where is he?" */
export function repunctuates({ original }: Fix, answer: Wording): boolean {
  const parts = (wording: Wording, at: number): boolean =>
    /[.:;?!"]/.test(punctuationAt(wording, at));
  return [...answer.words.keys()].some((at) => {
    if (at === 0 || !parts(answer, at)) return false;
    const places = findRun(original.words, answer.words.slice(at - 1, at + 1), 'bare');
    return places.length > 0 && places.every((start) => !parts(original, start + 1));
  });
}
