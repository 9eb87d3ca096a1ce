import { expect, it } from 'vitest';
import { bracketed, formsContext } from '@/tests/support/found-words';

const context = formsContext('nl');

it.each([
  [
    'de boom|de kat|maken|werken',
    '[Bomen] en [katten]: hij [maakt] het werk, ik [werk] en heb [gewerkt].',
  ],
  ['de bom|de man', 'Bomen en manen.'],
])('finds the forms of %s, and no look-alike: %s', (saved, text) => {
  expect(bracketed(saved, text, context)).toBe(text);
});
