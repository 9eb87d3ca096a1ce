import { expect, it } from 'vitest';
import { bracketed, formsContext } from '@/tests/support/found-words';

const context = formsContext('ru');

it.each([
  ['книга|читать|новый|учиться|ёлка', 'Я [читаю] [новую] [кни́гу] и [учусь] у [елки].'],
  ['пот', 'Потом.'],
])('finds the forms of %s, and no look-alike: %s', (saved, text) => {
  expect(bracketed(saved, text, context)).toBe(text);
});
