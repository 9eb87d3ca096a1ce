/** More than this between two checks is the clock being set, not time passing. */
const LONGEST_RUN_MS = 12 * 3_600_000;

/** The engine's time: the computer's, except while that is known to be behind. */
export interface Clock {
  now(): Date;
  /** What the computer says, in milliseconds since 1970. */
  system(): number;
  /** Runs on from this time, until the computer's has passed it. Zero lets go. */
  holdAt(time: number): void;
}

export function createClock(system: () => number = () => Date.now()): Clock {
  let held = { time: 0, since: 0 };
  return {
    system,
    now() {
      const time = system();
      const elapsed = Math.min(Math.max(0, time - held.since), LONGEST_RUN_MS);
      return new Date(time >= held.time ? time : held.time + elapsed);
    },
    holdAt(time) {
      held = { time, since: system() };
    },
  };
}
