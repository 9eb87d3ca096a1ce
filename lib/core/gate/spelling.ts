import { differences } from '../text/align';
import type { Forms } from '../text/letters';
import { localeOf } from '../text/segmenters';
import { lettersOf, punctuationAt, spell, type Word, type Wording } from '../text/wording';
import type { Fault } from './fault';
import type { Fix } from './fix';
import type { Occurrence, Pair } from './occurrences';

/** The accents, capitals and punctuation that the fix was about and the answer lacks. */
export function faultsWithin(fix: Fix, answer: Wording, occurrence: Occurrence): Fault[] {
  if (fix.spoken) return [];
  const { pairs } = occurrence;
  if (!fix.surfaceOnly) return pairs.flatMap((pair) => accentFault(fix, pair));
  return [
    ...pairs.flatMap((pair) => caseFault(fix, pair)),
    ...punctuationFaults(fix, answer, occurrence),
  ];
}

/** The words, as they should be written, whose accents were let pass. */
export function missingAccents(fix: Fix, { pairs }: Occurrence): string[] {
  if (fix.spoken) return [];
  const words = pairs
    .filter((pair) => !isInCapitals(fix, pair))
    .flatMap((pair) => {
      const missed = letterDifferences(pair, 'lower').inExpected;
      return pair.expected.filter(({ letters }) =>
        letters.some((letter) => letter.lower !== letter.bare && missed.includes(letter)),
      );
    });
  return [...new Set(words.map(({ start, end }) => fix.expected.text.slice(start, end)))];
}

export function accentFault(fix: Fix, pair: Pick<Pair, 'typed' | 'expected'>): Fault[] {
  const typed = spell(pair.typed, 'lower', '');
  const expected = spell(pair.expected, 'lower', '');
  if (typed === expected || !pair.expected.some((word) => fix.changed.has(word))) return [];
  const wasRemoved = (text: string): boolean => fix.removed.some(({ lower }) => lower === text);
  const onlyMoved = wasRemoved(expected) && !wasRemoved(typed);
  if (onlyMoved || (isInCapitals(fix, pair) && !wasRemoved(typed))) return [];
  return [{ reason: 'accent', ...letterDifferences(pair, 'lower') }];
}

/** Capitals rightly lose some marks: ß becomes SS, and Greek drops its accents. */
function isInCapitals(fix: Fix, { typed, expected }: Pick<Pair, 'typed' | 'expected'>): boolean {
  const capitals = spell(expected, 'exact', '').toLocaleUpperCase(localeOf(fix.language));
  return spell(typed, 'exact', '') === capitals;
}

function caseFault(fix: Fix, pair: Pair): Fault[] {
  const recased = pair.expected.some(
    (word, at) => word.exact !== fix.original.words[pair.expectedStart + at]?.exact,
  );
  if (!recased) return [];
  // An accent that was let pass must not count as a wrong capital.
  const shape = (words: Word[]): string =>
    words.flatMap(({ letters }) => letters.map(({ exact, lower }) => +(exact === lower))).join('');
  const [typed, expected] = [shape(pair.typed), shape(pair.expected)];
  if (typed.replace(/1+$/, '') === expected.replace(/1+$/, '')) return [];
  return [{ reason: 'case', ...letterDifferences(pair, 'exact') }];
}

function punctuationFaults(fix: Fix, answer: Wording, occurrence: Occurrence): Fault[] {
  const { pairs, start, end } = occurrence;
  const typedGaps = new Map([
    ...pairs.map((pair): [number, number] => [pair.expectedStart, pair.typedStart]),
    [0, start],
    [fix.expected.words.length, end],
  ]);
  return fix.expected.gaps.flatMap((marks, index): Fault[] => {
    // With the pronoun left out, what stood before it stands before the next word.
    if (index > 0 && index <= occurrence.skipped) return [];
    const typedIndex = typedGaps.get(index) ?? -1;
    const old = punctuationAt(fix.original, index);
    const wanted = punctuationAt(fix.expected, index);
    const typed = punctuationAt(answer, typedIndex);
    // Between two words, another mark in place of a removed one is no better.
    const swapped =
      old !== '' && wanted === '' && typed !== '' && typedIndex > start && typedIndex < end;
    if (!swapped && followsFix(old, wanted, typed)) return [];
    const stretches = differences(answer.gaps[typedIndex] ?? [], marks, 'exact');
    const inAnswer = stretches.flatMap(({ before }) => before);
    return [
      { reason: 'punctuation', inAnswer, inExpected: stretches.flatMap(({ after }) => after) },
    ];
  });
}

/** Whether the marks that the fix added are there, and those that it removed are gone. */
function followsFix(old: string, wanted: string, typed: string): boolean {
  if (old === wanted) return true;
  if (typed === old) return false;
  return [...old, ...wanted].every((mark) => {
    const count = (marks: string): number => marks.split(mark).length;
    return (count(wanted) - count(old)) * (count(typed) - count(wanted)) >= 0;
  });
}

export function letterDifferences(
  { typed, expected }: Pick<Pair, 'typed' | 'expected'>,
  form: keyof Forms,
): Omit<Fault, 'reason'> {
  const stretches = differences(lettersOf(typed), lettersOf(expected), form);
  return {
    inAnswer: stretches.flatMap(({ before }) => before),
    inExpected: stretches.flatMap(({ after }) => after),
  };
}
