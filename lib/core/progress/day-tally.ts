import * as z from 'zod/mini';
import { daySchema } from '../memory/day';
import type { TurnNote } from '../memory/records';

const effortSchema = z.object({
  subject: z.string(),
  turns: z.int(),
  words: z.int(),
  questions: z.int(),
  mistakes: z.int(),
});
export type Effort = z.infer<typeof effortSchema>;

/** What the learner did on the day that is its id. */
export const dayTallySchema = z.object({
  id: daySchema,
  reviews: z.int(),
  subjects: z.array(effortSchema),
});
export type DayTally = z.infer<typeof dayTallySchema>;

export function emptyTally(day: string): DayTally {
  return { id: day, reviews: 0, subjects: [] };
}

export function sumEfforts(efforts: readonly Partial<Effort>[]): Omit<Effort, 'subject'> {
  const sum = (field: Exclude<keyof Effort, 'subject'>): number =>
    efforts.reduce((total, effort) => total + (effort[field] ?? 0), 0);
  return {
    turns: sum('turns'),
    words: sum('words'),
    questions: sum('questions'),
    mistakes: sum('mistakes'),
  };
}

export function totalOf(days: readonly DayTally[]): Omit<Effort, 'subject'> {
  return sumEfforts(days.flatMap(({ subjects }) => subjects));
}

function withEffort(tally: DayTally, subject: string, added: Partial<Effort>): DayTally {
  const same = tally.subjects.filter((effort) => effort.subject === subject);
  const subjects = [
    ...tally.subjects.filter((effort) => effort.subject !== subject),
    { subject, ...sumEfforts([...same, added]) },
  ];
  return {
    ...tally,
    subjects: subjects
      .filter(({ turns, mistakes }) => turns + mistakes > 0)
      .sort((a, b) => (a.subject < b.subject ? -1 : 1)),
  };
}

export function withTurn(tally: DayTally, { subject, words, questions }: TurnNote): DayTally {
  return withEffort(tally, subject, { turns: 1, words, questions });
}

/** A negative count takes mistakes back. */
export function withMistakes(tally: DayTally, subject: string, mistakes: number): DayTally {
  return withEffort(tally, subject, { mistakes });
}

export function wasPractised({ reviews, subjects }: DayTally): boolean {
  return reviews > 0 || subjects.some(({ turns }) => turns > 0);
}
