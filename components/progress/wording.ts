import type { Mastery } from '@/lib/core/memory/amendment';
import { daysBetween, noonOf } from '@/lib/core/memory/day';

export const MASTERY_NAMES: Record<Mastery, string> = {
  introduced: 'Introduced',
  practising: 'Practising',
  confident: 'Confident',
  mastered: 'Mastered',
};

const inUtc = (options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat('en-GB', { ...options, timeZone: 'UTC' });
const shortDate = inUtc({ day: 'numeric', month: 'short' });
const fullDate = inUtc({ day: 'numeric', month: 'short', year: 'numeric' });
const month = inUtc({ month: 'short' });

/** With its year only when that is not this one. */
export function dayName(day: string): string {
  return (day.startsWith(String(new Date().getFullYear())) ? shortDate : fullDate).format(
    noonOf(day),
  );
}

export function monthName(day: string): string {
  return month.format(noonOf(day));
}

export function whenDue(today: string, due: string): string {
  const days = daysBetween(today, due);
  if (days <= 1) return days === 1 ? 'tomorrow' : 'today';
  return days < 60 ? `in ${days} days` : `in ${Math.round(days / 30)} months`;
}
