import { applyFixes, type Fix } from '../correction';
import { align } from '../text/align';
import { findRun, punctuationAt, spell, type Word, type Wording } from '../text/wording';
import { droppablePronounAt } from './pronouns';
import { readGroups, type Group } from './short-forms';

/** One of the words that a group stands for. */
interface Unit {
  key: string;
  group: Group;
  isFirst: boolean;
  isLast: boolean;
}

function unitsOf(wording: Wording, language: string, model?: Wording): Unit[] {
  const units: Unit[] = [];
  for (const group of readGroups(wording, language, model)) {
    group.long.forEach(({ bare: key }, at) =>
      units.push({ key, group, isFirst: at === 0, isLast: at === group.long.length - 1 }),
    );
  }
  return units;
}

const isPlain = ({ group }: Unit): boolean => group.kind === 'plain';
const groupsIn = (units: Unit[]): Group[] => [...new Set(units.map(({ group }) => group))];
const wordsIn = (units: Unit[]): Word[] => groupsIn(units).flatMap(({ written }) => written);

function textOf({ text }: Wording, words: Word[]): string {
  return text.slice(words[0]?.start, words.at(-1)?.end);
}

/** Cuts two runs of equal units wherever both have a boundary between their groups. */
function pairUp(own: Unit[], typed: Unit[]): [own: Unit[], typed: Unit[]][] {
  const pairs: [Unit[], Unit[]][] = [];
  let start: number | null = null;
  for (const [at, unit] of own.entries()) {
    if (unit.isFirst && typed[at]?.isFirst) start = at;
    if (start === null || !unit.isLast || !typed[at]?.isLast) continue;
    pairs.push([own.slice(start, at + 1), typed.slice(start, at + 1)]);
    start = null;
  }
  return pairs;
}

/**
 * `model` with the harmless choices that the answer made: its short or long forms, its numbers in
 * digits or words, and the pronouns that it left out. A pronoun or number that is `kept` is the
 * very thing asked for, so it stays.
 */
export function follow(
  model: Wording,
  answer: Wording,
  kept: { words: ReadonlySet<Word>; numbers: boolean },
  language: string,
): string {
  const change = (words: Word[], corrected: string): Fix => ({
    start: words[0]?.start ?? 0,
    original: textOf(model, words),
    corrected,
  });
  const isKept = (words: Word[]): boolean => words.some((word) => kept.words.has(word));

  function respell([own, typed]: [Unit[], Unit[]]): Fix[] {
    const [words, chosen] = [wordsIn(own), wordsIn(typed)];
    const has = (units: Unit[], kind: Group['kind']): boolean =>
      units.some(({ group }) => group.kind === kind);
    if (spell(words, 'bare') === spell(chosen, 'bare')) return [];
    const followsComma = punctuationAt(model, model.words.indexOf(words[0] as Word)).includes(',');
    const isHarmless =
      !has(own, 'usual') &&
      !(has(typed, 'usual') && followsComma) &&
      !(has([...own, ...typed], 'number') && (kept.numbers || isKept(words)));
    return isHarmless ? [change(words, textOf(answer, chosen))] : [];
  }

  /** The pronoun that opens a differing stretch, unless the answer has only moved it. */
  function drop(own: Unit[]): Fix[] {
    const words = wordsIn(own);
    const length = words[0]
      ? droppablePronounAt(model, model.words.indexOf(words[0]), language)
      : 0;
    const pronoun = words.slice(0, length);
    const isLeftOut = length > 0 && length <= words.length;
    const count = (wording: Wording): number => findRun(wording.words, pronoun, 'bare').length;
    return isLeftOut && count(answer) < count(model) && !isKept(pronoun)
      ? [change(pronoun, '')]
      : [];
  }

  const fixes = align(
    unitsOf(model, language),
    unitsOf(answer, language, model),
    ({ key }) => key,
  ).flatMap(({ same, before, after }) => {
    if (!same) return drop(before);
    return before.every(isPlain) && after.every(isPlain)
      ? []
      : pairUp(before, after).flatMap(respell);
  });
  return applyFixes(model.text, fixes, language);
}
