import { diffArrays } from 'diff';
import type { Forms } from './letters';

/** A stretch of two sequences that is alike in both, or differs throughout. */
export interface Stretch<T> {
  same: boolean;
  before: T[];
  after: T[];
  beforeStart: number;
  afterStart: number;
}

/** Past this many edits two texts have nothing to do with each other, and the search gets slow. */
const MOST_EDITS = 400;

/** An item that one side has more often must be put in or taken out, so no search can do with less. */
function fewestEdits(before: string[], after: string[]): number {
  const surplus = new Map<string, number>();
  for (const key of before) surplus.set(key, (surplus.get(key) ?? 0) + 1);
  for (const key of after) surplus.set(key, (surplus.get(key) ?? 0) - 1);
  return [...surplus.values()].reduce((sum, count) => sum + Math.abs(count), 0);
}

export function align<T>(
  before: T[],
  after: T[],
  key: (item: T) => string,
  mostEdits = MOST_EDITS,
): Stretch<T>[] {
  const [from, to] = [before.map(key), after.map(key)];
  const isHopeless = from.length + to.length > mostEdits && fewestEdits(from, to) > mostEdits;
  const changes = !isHopeless && diffArrays(from, to, { maxEditLength: mostEdits });
  if (!changes) return [{ same: false, before, after, beforeStart: 0, afterStart: 0 }];
  const stretches: Stretch<T>[] = [];
  let beforeStart = 0;
  let afterStart = 0;
  for (const { added, removed, count } of changes) {
    const same = !added && !removed;
    let stretch = stretches.at(-1);
    if (stretch?.same !== same) {
      stretch = { same, before: [], after: [], beforeStart, afterStart };
      stretches.push(stretch);
    }
    if (!added) stretch.before = before.slice(stretch.beforeStart, (beforeStart += count));
    if (!removed) stretch.after = after.slice(stretch.afterStart, (afterStart += count));
  }
  return stretches;
}

/** The stretches in which two runs of words or letters differ. */
export function differences<T extends Forms>(
  before: T[],
  after: T[],
  form: keyof Forms,
): Stretch<T>[] {
  return align(before, after, (item) => item[form]).filter(({ same }) => !same);
}

/** How many items must be taken out or put in, accents and case aside. Past `most`, all of them. */
export function distance(before: Forms[], after: Forms[], most = MOST_EDITS): number {
  return align(before, after, ({ bare }) => bare, Math.min(most, MOST_EDITS)).reduce(
    (sum, stretch) => (stretch.same ? sum : sum + stretch.before.length + stretch.after.length),
    0,
  );
}
