import { expect, test } from 'vitest';
import { findPhrase } from './find-phrase';

test.each([
  ['only whole words', 'es', '[es] mes [es], eso', 'es'],
  ['exact matches before others', 'es', 'La casa y [la] mesa', 'la'],
  ['any case and spacing, failing that', 'es', 'Hoy [Yo\u00a0 SER] alto', ' yo ser '],
  ['another Unicode form', 'es', 'un [cafe\u0301] solo', 'café'],
  ['never another accent', 'es', 'un cafe\u0301 y un café', 'cafe'],
  ['another quote style', 'fr', 'Oui, [j’ai dit « non »].', 'j\'ai dit "non"'],
  ['a word after an elision', 'fr', 'l’[ami]', 'ami'],
  ['no half of a contraction', 'en', "I can't, you [can]", 'can'],
  ['Turkish capitals', 'tr', '[İyi] ıyı', 'iyi'],
  ['any position where there are no spaces', 'zh', '我有[二个]哥哥', '二个'],
  ['no overlaps', 'zh', '[哈哈]哈', '哈哈'],
  ['nothing for an empty phrase', 'es', 'hola', ' '],
])('it finds %s', (_what, language, marked, phrase) => {
  const text = marked.replace(/[[\]]/g, '');
  const shown = findPhrase(text, phrase, language).reduceRight(
    (result, { start, end }) =>
      `${result.slice(0, start)}[${result.slice(start, end)}]${result.slice(end)}`,
    text,
  );
  expect(shown).toBe(marked);
});
