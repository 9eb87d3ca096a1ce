import { expect, test } from 'vitest';
import { AparteError } from '@/lib/core/errors';
import { waitAfter } from './backoff';

const busy = (retryAfterMs?: number) => new AparteError('rate_limited', 'Wait.', retryAfterMs);

test('the wait doubles, up to a bound', () => {
  const waits = [1, 2, 3, 30].map((attempt) => waitAfter(busy(), attempt, 0));
  expect(waits).toEqual([500, 1000, 2000, 20_000]);
});

test('the server’s own wait is honoured, unless it is too long to sit through', () => {
  expect(waitAfter(busy(7000), 1, 0.9)).toBe(7000);
  expect(waitAfter(busy(60_000), 1, 0)).toBeNull();
});

test.each(['no_credit', 'wrong_key', 'timed_out'] as const)('%s is not tried again', (code) => {
  expect(waitAfter(new AparteError(code, 'No.'), 1, 0)).toBeNull();
});
