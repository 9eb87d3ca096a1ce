import fc from 'fast-check';
import { expect, test } from 'vitest';
import { propertyRuns } from '@/tests/support/property';
import { diffWords, wordEdits } from './diff';

const FRAMES = { same: '%', removed: '[-%]', added: '[+%]' };

test.each([
  ['es', 'Yo ser de Lima.', 'Yo soy de Lima.', 'Yo [-ser][+soy] de Lima.'],
  ['es', 'Veo la casas rojo', 'Veo una casa roja', 'Veo [-la casas rojo][+una casa roja]'],
  ['es', 'Veo mi madre', 'Veo a mi madre', 'Veo [+a ]mi madre'],
  ['ar', 'أنا يذهب الآن', 'أنا أذهب الآن', 'أنا [-يذهب][+أذهب] الآن'],
  ['ja', '学校を行く', '学校に行く', '学校[-を][+に]行く'],
  ['zh', '我喜爱音乐', '我喜欢音乐', '我[-喜爱][+喜欢]音乐'],
])('a change in %s is shown in whole words: %s', (language, before, after, shown) => {
  const parts = diffWords(before, after, language);
  expect(parts.map(({ kind, text }) => FRAMES[kind].replace('%', text)).join('')).toBe(shown);
});

test('the parts rejoin to both texts', () => {
  const text = fc.string({
    unit: fc.constantFrom('a', 'el', ' ', '\n', ',', '学', '\u0301', '😀'),
    maxLength: 20,
  });
  const property = fc.property(text, text, (before, after) => {
    const without = (kind: string) =>
      diffWords(before, after, 'es')
        .flatMap((part) => (part.kind === kind ? [] : part.text))
        .join('');
    expect([without('added'), without('removed')]).toEqual([before, after]);
  });
  fc.assert(property, propertyRuns);
});

test('edits leave out spacing and apostrophe style', () => {
  expect(wordEdits("J'ai  vu le mer hier soir", 'J’ai vu la mer hier', 'fr')).toEqual([
    { from: 'le', to: 'la' },
    { from: 'soir', to: '' },
  ]);
});
