import { findEdit, type Edit } from '../memory/records';
import { totalOf, wasPractised, type DayTally } from './day-tally';

export interface Milestone {
  id: string;
  day: string;
  text: string;
}

/** Totals only: nothing here can be broken by a day off. */
const TRACKS = [
  {
    name: 'days',
    steps: [1, 7, 30, 100, 365, 1000],
    amount: (tally: DayTally) => Number(wasPractised(tally)),
    text: (step: string) =>
      step === '1' ? 'Your first day of practice' : `${step} days practised`,
  },
  {
    name: 'words',
    steps: [100, 1000, 5000, 10_000, 50_000, 100_000],
    amount: (tally: DayTally) => totalOf([tally]).words,
    text: (step: string) => `${step} words in conversation`,
  },
  {
    name: 'reviews',
    steps: [10, 100, 1000, 10_000],
    amount: (tally: DayTally) => tally.reviews,
    text: (step: string) => `${step} reviews done`,
  },
];

/** The markers passed so far, the latest first. */
export function milestones(tallies: readonly DayTally[], edits: readonly Edit[]): Milestone[] {
  const totals = TRACKS.map(() => 0);
  return tallies
    .toSorted((a, b) => (a.id < b.id ? -1 : 1))
    .flatMap((tally) =>
      TRACKS.flatMap(({ name, steps, amount, text }, track) => {
        const before = totals[track] ?? 0;
        const after = (totals[track] = before + amount(tally));
        return steps
          .filter((step) => before < step && step <= after)
          .map((step) => ({
            id: `${name}-${step}`,
            day: tally.id,
            text: text(step.toLocaleString('en')),
          }));
      }),
    )
    .filter(({ id }) => !findEdit(edits, 'forget-milestone', id))
    .reverse();
}
