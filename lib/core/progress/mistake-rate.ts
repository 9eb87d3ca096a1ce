import { addDays, daysBetween } from '../memory/day';
import { totalOf, type DayTally } from './day-tally';

/** A rate from fewer words than this would be mostly chance. */
export const MIN_WORDS = 20;
const MAX_PERIODS = 13;
const PERIOD_LENGTHS = [1, 7, 28] as const;

export interface RatePeriod {
  from: string;
  to: string;
  words: number;
  mistakes: number;
  /** Mistakes per 100 words; null when too little was written. */
  rate: number | null;
}

export interface MistakeRate {
  periodDays: (typeof PERIOD_LENGTHS)[number];
  /** Oldest first, ending on the latest day on which anything was written. */
  periods: RatePeriod[];
}

export function ratePer100(mistakes: number, words: number): number {
  return Math.round((1000 * mistakes) / words) / 10;
}

/** By day, week or four weeks: the finest that shows the whole history, up to a year of it. */
export function mistakeRate(tallies: readonly DayTally[]): MistakeRate {
  const written = tallies.filter((tally) => totalOf([tally]).words > 0);
  const days = written.map(({ id }) => id).sort();
  const [first, last] = [days[0], days.at(-1)];
  if (!first || !last) return { periodDays: 1, periods: [] };

  const span = daysBetween(first, last) + 1;
  const periodDays = PERIOD_LENGTHS.find((length) => span <= length * MAX_PERIODS) ?? 28;
  const count = Math.min(MAX_PERIODS, Math.ceil(span / periodDays));
  const periods = Array.from({ length: count }, (_period, index) => {
    const to = addDays(last, (index + 1 - count) * periodDays);
    const start = addDays(to, 1 - periodDays);
    const from = start > first ? start : first;
    const { words, mistakes } = totalOf(written.filter(({ id }) => from <= id && id <= to));
    return {
      from,
      to,
      words,
      mistakes,
      rate: words >= MIN_WORDS ? ratePer100(mistakes, words) : null,
    };
  });
  return { periodDays, periods };
}
