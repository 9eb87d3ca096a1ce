import fc from 'fast-check';
import { expect, it } from 'vitest';
import { propertyRuns } from '@/tests/support/property';
import { estimateTokens } from '../usage';
import { materialOf } from './excerpt';

const page = (text: string, title = 'Title', url: string | null = null) => ({
  title,
  url,
  text,
  scope: 'article' as const,
});

it('sends a short page whole', () => {
  expect(materialOf(page('Uno.\nDos.'), 100)).toMatchObject({
    excerpt: 'Uno.\nDos.',
    shortened: false,
  });
});

it('keeps the lead and what bears on the title, however far down it is', () => {
  const lead =
    'Researchers spent three winters on the island, and came home with more than they had hoped for.';
  const asides = Array.from(
    { length: 60 },
    (_, n) => `Aside ${n} mentions the weather and the ferry timetable once again.`,
  );
  const wanted = 'The penguins nest under the volcano, where the ground keeps their eggs warm.';
  const text = [lead, ...asides.slice(0, 50), wanted, ...asides.slice(50)].join('\n');
  const { excerpt, shortened } = materialOf(page(text, 'Penguins of the volcano'), 70);
  expect(shortened).toBe(true);
  expect(excerpt).toBe([lead, '[…]', wanted, '[…]'].join('\n'));
});

it('keeps the name and price of a product above its long terms', () => {
  const terms = Array.from(
    { length: 60 },
    (_, n) => `Clause ${n} covers ${n % 2 ? 'delivery' : 'returns'} of parcels.`,
  );
  const text = ['Steel kettle', '34,90 €', ...terms].join('\n');
  const { excerpt } = materialOf({ ...page(text), scope: 'visible-text' }, 100);
  expect(excerpt).toMatch(/^Steel kettle\n34,90 €\n/);
});

it('stays within the budget, and is never empty, in any script', () => {
  const unit = fc.constantFrom(
    'palabra ',
    'слово ',
    '猫',
    'ก',
    '. ',
    '。',
    '\n',
    'x'.repeat(300),
    '😀',
  );
  fc.assert(
    fc.property(fc.string({ unit, minLength: 300, maxLength: 2000 }), (text) => {
      const { excerpt } = materialOf(page(text), 700);
      expect(estimateTokens(excerpt)).toBeLessThanOrEqual(700);
      expect(excerpt).toMatch(/\p{L}/u);
      expect(excerpt.isWellFormed()).toBe(true);
    }),
    propertyRuns,
  );
});

it.each([
  ['https://ana:secret@example.com/a?b=1', 'https://example.com/a?b=1'],
  ['javascript:alert(1)', null],
  ['not an address', null],
])('remembers the address %s as %s', (url, kept) => {
  expect(materialOf(page('Hola', 'Title', url), 100).url).toBe(kept);
});
