import { differences } from '../text/align';
import { phraseList, wordList } from '../text/word-lists';
import { isUnspaced, punctuationAt, startsClause, type Word, type Wording } from '../text/wording';
import { judgeRulesOf } from './rules';
import { readGroups } from './short-forms';

interface Statement {
  words: Word[];
  /** What is left without its negations and their helpers. */
  rest: Word[];
  isNegative: boolean;
}

function readStatement(wording: Wording, language: string): Statement {
  const groups = readGroups(wording, language);
  const places = new Map(wording.words.map((word, at) => [word, at]));
  const standsApart = ({ written: [word] }: (typeof groups)[number]): boolean => {
    const at = places.get(word as Word) ?? -1;
    const closes = at === wording.words.length - 1 || startsClause(wording, at + 1);
    return startsClause(wording, at) && closes;
  };
  // The "no" of "No, soy de Lima" denies nothing in the sentence.
  const apart = new Set(groups.filter(standsApart).flatMap(({ long }) => long));
  const words = groups.flatMap(({ long }) => long);
  const helpers = phraseList(judgeRulesOf(language).negationHelpers, language);
  const leading = wordList('negationsBefore', language);
  const trailing = wordList('negationsAfter', language);
  const harmless = wordList('notNegations', language);
  const rest: Word[] = [];
  let isNegative = false;
  for (let at = 0; at < words.length;) {
    const word = words[at] as Word;
    const helper = helpers.startingAt(words, at);
    const length = Math.max(leading.startingAt(words, at), trailing.startingAt(words, at));
    const isHarmless = length === 0 || apart.has(word) || harmless.endingAt(words, at + 1);
    const negation = helper || isHarmless ? 0 : length;
    isNegative ||= negation > 0;
    if (!helper && !negation) rest.push(word);
    at += helper || negation || 1;
  }
  return { words, rest, isNegative };
}

function joined(words: Word[]): string {
  return words.map((word, at) => (at > 0 && !isUnspaced(word) ? ' ' : '') + word.bare).join('');
}

/** A negation may change one ending beside it: "likes" and "does not like", "j'" and "je n'". */
function isAlike(a: Word[], b: Word[]): boolean {
  const [change, ...others] = differences(a, b, 'bare');
  if (!change) return true;
  const [one, other] = [joined(change.before), joined(change.after)];
  const stem = Math.max(1, Math.max(one.length, other.length) - 2);
  return (
    others.length === 0 &&
    change.before.length * change.after.length === 1 &&
    one.slice(0, stem) === other.slice(0, stem)
  );
}

function denies(negative: Statement, positive: Statement, language: string): boolean {
  if (positive.isNegative) return false;
  // A negation may take the place of "very".
  const asides = phraseList(judgeRulesOf(language).asides, language);
  if (negative.isNegative) {
    const plain = positive.rest.filter((word) => !asides.startingAt([word], 0));
    if ([positive.rest, plain].some((rest) => isAlike(negative.rest, rest))) return true;
  }
  const text = joined(negative.words);
  const affirmative = joined(positive.words);
  return (judgeRulesOf(language).affirmatives ?? []).some(([pattern, affirmed]) =>
    [...text.matchAll(pattern)].some(({ 0: found, 1: kept = '', index }) => {
      const made = affirmed.replace('$1', kept);
      return text.slice(0, index) + made + text.slice(index + found.length) === affirmative;
    }),
  );
}

/** Whether one says just what the other denies. A negative question is not the opposite of anything. */
export function saysTheOpposite(expected: Wording, answer: Wording, language: string): boolean {
  const asks = (wording: Wording): boolean =>
    wording.gaps.some((_gap, at) => punctuationAt(wording, at).includes('?'));
  if (asks(expected) || asks(answer)) return false;
  const [a, b] = [readStatement(expected, language), readStatement(answer, language)];
  return denies(a, b, language) || denies(b, a, language);
}

/** Whether a comma has turned a negation into a plain "no", or the other way round. */
export function movesNegation(expected: Wording, answer: Wording, language: string): boolean {
  return (
    readStatement(expected, language).isNegative !== readStatement(answer, language).isNegative
  );
}
