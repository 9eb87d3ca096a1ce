import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeDrafts } from './draft';

test.each([
  ['only I changed it', 'Hola', 'Adiós', 'Hola', 'Adiós'],
  ['only they changed it', 'Hola', 'Hola', '', ''],
  ['both added to it', 'Hola', 'Hola Ana', 'Hola amiga', 'Hola amiga Ana'],
  ['both finished a word', 'Ho', 'Hola', 'Hoy', 'Hoy Hola'],
  ['they sent it while I added to it', 'Hola', 'Hola Ana', '', 'Hola Ana'],
  ['I emptied it while they added to it', 'Hola', '', 'Hola Ana', 'Hola Ana'],
  ['my words are already merged in', '', 'dos', 'uno dos', 'uno dos'],
  ['both changed an emoji', '😀', '😁', '😂', '😂 😁'],
])('two drafts merge when %s', (_when, base, mine, theirs, merged) => {
  expect(mergeDrafts([base], mine, theirs)).toBe(merged);
});

test('a merge loses no word that either side has added', () => {
  const words = fc.array(fc.constantFrom('a', 'la', 'las', 'sal', '猫', '😀'), { maxLength: 4 });
  fc.assert(
    fc.property(words, words, words, (base, mine, theirs) => {
      const after = (added: string[]) => [...base, ...added].join(' ');
      const merged = mergeDrafts([after([])], after(mine), after(theirs));
      expect(merged).toContain(mine.join(' '));
      expect(merged).toContain(after(theirs));
    }),
    { seed: 1, numRuns: 1000 },
  );
});
