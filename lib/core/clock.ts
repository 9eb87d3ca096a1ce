const DAY_MS = 86_400_000;

/** Two clocks that are both right may differ by this much. */
export const CLOCK_SLACK_MS = 10 * 60_000;
/** Aparte did not exist before this, so a clock that says so is behind. */
const EARLIEST = Date.parse('2026-12-01T00:00:00.000Z');
/** Few would live with a wrong date for more days of use than this. */
const MOST_WRONG_DAYS = 31;

export function isAhead(instant: string, now: number): boolean {
  return Date.parse(instant) > now + CLOCK_SLACK_MS;
}

/** Of two times of change, whether the first is the later. One that is still to come is not believed. */
export function isLaterChange(instant: string, other: string, now = Date.now()): boolean {
  if (instant === other) return false;
  const isWrong = isAhead(instant, now);
  return now < EARLIEST || isWrong === isAhead(other, now) ? instant > other : !isWrong;
}

export function couldBeRight(now: number): boolean {
  return now >= EARLIEST;
}

/**
 * Some of these times, which are in order, are still to come: either the clock was ahead or it is
 * now behind. A clock that was ahead leaves a short stretch of use after a longer gap.
 */
export function wasAhead(times: readonly number[], now: number): boolean {
  const future = times.filter((time) => time > now + CLOCK_SLACK_MS);
  const [first = now, last = now] = [future[0], future.at(-1)];
  const before = times.findLast((time) => time < first) ?? -Infinity;
  const days = new Set(future.map((time) => Math.floor(time / DAY_MS))).size;
  const length = Math.min(last - first, days * DAY_MS);
  return couldBeRight(now) && days <= MOST_WRONG_DAYS && length < first - before;
}

/**
 * A new time for each that is still to come. They keep their order and, as far as there is room
 * after the last believable time, their distances; the latest becomes now.
 */
export function broughtBack(times: readonly number[], now: number): Map<number, number> {
  const future = times.filter((time) => time > now + CLOCK_SLACK_MS);
  const shift = (future.at(-1) ?? now) - now;
  const floor = Math.min(times.findLast((time) => time <= now) ?? 0, now - future.length);
  return new Map(future.map((time, rank) => [time, Math.max(time - shift, floor + rank + 1)]));
}
