import { expect, it } from 'vitest';
import { bracketed, formsContext } from '@/tests/support/found-words';

const context = formsContext('en');

it.each([
  [
    'to go|stop|study|child|big|hope',
    'She [went], [stopped] and [studies] the [bigger] [children], [hoping].',
  ],
  [
    'hop|new|even|corn|win|teach|car',
    "Hoping for news this evening, the teacher won't be caring in the corner.",
  ],
  ['to leave', 'She [left] on my left.'],
])('finds the forms of %s, and no look-alike: %s', (saved, text) => {
  expect(bracketed(saved, text, context)).toBe(text);
});
