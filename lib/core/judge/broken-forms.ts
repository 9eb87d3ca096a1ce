import type { Fix } from '../gate/fix';
import { differences } from '../text/align';
import { phraseList } from '../text/word-lists';
import { punctuationAt, spell, type Word, type Wording } from '../text/wording';
import { groupsOf, standsAt } from './pairs';
import { judgeRulesOf } from './rules';

const STROKED: Record<string, string> = { ı: 'i', ł: 'l', đ: 'd', ø: 'o' };

/** Whether the answer has `wrong` before the very words that `right` precedes in the expected text. */
function replaces(
  [right, wrong]: [Word[], Word[]],
  expected: Word[],
  answer: Word[],
  fits: (noun: string) => boolean,
): boolean {
  const following = (phrase: Word[], words: Word[]): string[] =>
    [...words.keys()]
      .filter((at) => standsAt(phrase, words, at))
      .map((at) => words.slice(at + phrase.length, at + phrase.length + 2))
      .filter((next) => next.every(({ lower }) => fits(lower)))
      .map((next) => spell(next, 'bare'));
  const [wanted, allowed] = [following(right, expected), following(wrong, expected)];
  return following(wrong, answer).some((next) => wanted.includes(next) && !allowed.includes(next));
}

/** A contraction that is spelt out though it must not be. */
export function breaksContraction({ expected, language }: Fix, answer: Wording): boolean {
  return groupsOf(judgeRulesOf(language).requiredForms, language).some(([short = [], long = []]) =>
    replaces([short, long], expected.words, answer.words, () => true),
  );
}

/** A contraction, or its long form, with another gender's article: "a la cine". */
export function swapsArticle({ expected, language }: Fix, answer: Wording): boolean {
  const { rivals, doubtfulNouns } = judgeRulesOf(language);
  const isSure = (noun: string): boolean => !doubtfulNouns?.test(noun);
  return groupsOf(rivals, language).some((group) =>
    group.some((right) =>
      group.some(
        (wrong) =>
          wrong !== right && replaces([right, wrong], expected.words, answer.words, isSure),
      ),
    ),
  );
}

export function lacksSubject({ expected, language }: Fix, answer: Wording): boolean {
  const subjects = phraseList(judgeRulesOf(language).requiredSubjects, language);
  const length = subjects.startingAt(expected.words, 0);
  return length > 0 && spell(expected.words.slice(length), 'bare') === spell(answer.words, 'bare');
}

/**
 * One word is off in a way that no right answer is: it lacks a mark that makes another letter, or has
 * two letters swapped. Any other slip may be a word of its own, or another country's spelling.
 */
export function isMisspelt({ expected }: Fix, answer: Wording): boolean {
  const [change, ...others] = differences(expected.words, answer.words, 'bare');
  if (!change || others.length > 0 || change.before.length * change.after.length !== 1)
    return false;
  const [wanted = '', typed = ''] = [change.before[0]?.bare, change.after[0]?.bare];
  const [letters, typedLetters] = [[...wanted], [...typed]];
  const unmarked = (letter: string): string =>
    STROKED[letter] ?? letter.normalize('NFD').replace(/[\u0300-\u036f]/g, '');
  const lacksMarks =
    letters.length === typedLetters.length &&
    typedLetters.every((letter, at) => [letters[at], unmarked(letters[at] ?? '')].includes(letter));
  // "Centre" is also "center", and a short word easily becomes another.
  const at = letters.findIndex((letter, index) => letter !== typedLetters[index]);
  const [first = '', second = ''] = letters.slice(at);
  const isSwapped =
    at > 0 &&
    at < letters.length - (letters.length < 5 ? 2 : 1) &&
    letters.toSpliced(at, 2, second, first).join('') === typed &&
    !/^(re|er)$/.test(first + second);
  return lacksMarks || isSwapped;
}

/** "Madrid está/estaba en España". A mere ending, as in "cansado/a", is no second guess. */
export function offersChoice({ expected, changed }: Fix, answer: Wording): boolean {
  if (expected.text.includes('/')) return false;
  const fixes = new Set([...changed].map(({ bare }) => bare));
  return answer.words.some((word, at) => {
    const previous = answer.words[at - 1];
    if (!previous || punctuationAt(answer, at) !== '/') return false;
    const isEnding = word.letters.length <= 2 && previous.letters.length > 3;
    return !isEnding && (fixes.has(word.bare) || fixes.has(previous.bare));
  });
}
