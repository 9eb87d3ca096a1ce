import { expect, it } from 'vitest';
import { sentenceAround } from './sentence-around';

it('gives the sentence of the occurrence that was selected', () => {
  const text = 'El banco abre. La Sra. Gil duerme en un banco. Llueve.';
  expect(sentenceAround(text, text.lastIndexOf('banco'), 5, 'es')).toBe(
    'La Sra. Gil duerme en un banco.',
  );
});

it('cuts an endless sentence down around the word', () => {
  const text = `${'y '.repeat(500)}gato ${'y '.repeat(500)}`;
  expect(sentenceAround(text, 1000, 4, 'es')).toMatch(/^…[y ]{200}gato[y ]{200}…$/);
});
