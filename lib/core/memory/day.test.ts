import { expect, it } from 'vitest';
import { addDays, dayOf, daysBetween, nextMidnight } from './day';

it('puts an instant on the learner’s own calendar', () => {
  const zones = ['America/Los_Angeles', 'Pacific/Kiritimati'];
  expect(zones.map((zone) => dayOf('2026-01-01T07:00:00.000Z', zone))).toEqual([
    '2025-12-31',
    '2026-01-01',
  ]);
});

it.each([
  ['a 23-hour day', 'America/New_York', '2026-03-08T05:00:00Z', '2026-03-09T04:00:00.000Z'],
  ['a 25-hour day', 'Europe/Madrid', '2026-10-24T22:00:00Z', '2026-10-25T23:00:00.000Z'],
  [
    'a day whose midnight is skipped',
    'America/Havana',
    '2026-03-07T20:00:00Z',
    '2026-03-08T05:00:00.000Z',
  ],
  [
    'a day at a quarter-hour offset',
    'Asia/Kathmandu',
    '2026-05-01T10:07:00Z',
    '2026-05-01T18:15:00.000Z',
  ],
])('finds the end of %s', (_name, zone, now, midnight) => {
  expect(nextMidnight(new Date(now), zone).toISOString()).toBe(midnight);
});

it('counts days across a leap day', () => {
  expect(addDays('2028-02-28', 2)).toBe('2028-03-01');
  expect(daysBetween('2028-02-28', '2028-03-01')).toBe(2);
});
