import { remembering } from '../text/remembering';
import { phraseList } from '../text/word-lists';
import {
  findRun,
  punctuationAt,
  readWording,
  startsClause,
  type Word,
  type Wording,
} from '../text/wording';
import { groupsOf, standsAt } from './pairs';
import { judgeRulesOf } from './rules';

/** One word, or one short form, with the words that it stands for. */
export interface Group {
  written: Word[];
  long: Word[];
  /** `usual` is a short form whose long one may be a mistake. */
  kind: 'plain' | 'short' | 'usual' | 'number';
}

/** The listed short form at `index`, if there is one. */
function shortFormsIn(wording: Wording, language: string): (index: number) => Group | undefined {
  const { words } = wording;
  const { shortForms, usualShortForms } = judgeRulesOf(language);
  const listed = [
    ...groupsOf(shortForms, language).map((forms) => ({ forms, kind: 'short' as const })),
    ...groupsOf(usualShortForms, language).map((forms) => ({ forms, kind: 'usual' as const })),
  ];
  const startingWith = remembering((lower?: string) =>
    listed.filter(({ forms }) => forms[0]?.[0]?.lower === lower),
  );
  return (index) => {
    for (const { forms, kind } of startingWith(words[index]?.lower)) {
      const [short = [], long] = forms;
      // "Das Haus, in dem ich wohne" has no article to merge.
      const mayBeRelative = kind === 'usual' && punctuationAt(wording, index).includes(',');
      if (long && !mayBeRelative && standsAt(short, words, index))
        return { written: words.slice(index, index + short.length), long, kind };
    }
    return undefined;
  };
}

function groupAt(wording: Wording, index: number, language: string, model?: Wording): Group {
  const { words } = wording;
  const { spellOut, spellNumber, numberVariesAfter } = judgeRulesOf(language);
  const one = words.slice(index, index + 1);
  const readings = (spellOut?.(wording, index) ?? []).map(
    (text) => readWording(text, language).words,
  );
  const spelt = readings.find(
    (long) => readings.length === 1 || (model && findRun(model.words, long, 'bare').length > 0),
  );
  if (spelt) return { written: one, long: spelt, kind: 'short' };

  if (!/^[1-9]\d{0,2}$/.test(one[0]?.exact ?? ''))
    return { written: one, long: one, kind: 'plain' };
  // Neither part of 3:30 nor the 3. of "3. Mai" is simply three.
  const isOrdinal =
    (punctuationAt(wording, index + 1) === '.' && index + 1 < words.length) ||
    phraseList(numberVariesAfter, language).endingAt(words, index) > 0;
  const isPart = Boolean(one[0]?.tie ?? words[index + 1]?.tie);
  const number = isOrdinal || isPart ? undefined : spellNumber?.(Number(one[0]?.exact));
  return number
    ? { written: one, long: readWording(number, language).words, kind: 'number' }
    : { written: one, long: one, kind: 'plain' };
}

/** A short form with two readings is spelt out only if `model` has one of them. */
export function readGroups(wording: Wording, language: string, model?: Wording): Group[] {
  const shortFormAt = shortFormsIn(wording, language);
  const groups: Group[] = [];
  for (let index = 0; index < wording.words.length;) {
    const group = shortFormAt(index) ?? groupAt(wording, index, language, model);
    groups.push(group);
    index += group.written.length;
  }
  return groups;
}

/** A short form that closes its clause although it cannot, as in "Yes, I'm". */
export function strandedShortForm(wording: Wording, language: string): Word | undefined {
  const { cannotClose } = judgeRulesOf(language);
  const { words } = wording;
  return words.find(
    ({ lower }, index) =>
      cannotClose?.test(lower) && (index === words.length - 1 || startsClause(wording, index + 1)),
  );
}
