import { expect, test } from 'vitest';
import { piecesToRead, voicesFor } from './reading-aloud';

const voice = (lang: string, localService = true) => ({ name: lang, lang, localService });

test.each([
  ['es-MX', ['es-ES', 'es_MX', 'es-US'], 'es_MX'],
  ['es-AR', ['es-ES', 'es-MX'], 'es-MX'],
  ['pt-PT', ['pt-BR', 'pt-PT'], 'pt-PT'],
  ['he', ['en-US', 'iw-IL'], 'iw-IL'],
  ['zh-TW', ['zh-HK', 'zh-CN'], 'zh-CN'],
  ['ja', ['en-US', '', 'not a tag'], undefined],
])('for %s, the best of %j is %s', (variety, installed, best) => {
  const voices = installed.map((lang) => voice(lang));
  expect(voicesFor(voices, variety)[0]?.lang).toBe(best);
});

test('a voice on this computer is preferred to an online one of the same variety', () => {
  expect(voicesFor([voice('fr-FR', false), voice('fr-FR')], 'fr-FR')[0]?.localService).toBe(true);
});

test.each([
  ['es', 'Ayer fuimos al mercado con mis primos y compramos fruta, '.repeat(8), 100],
  ['ja', '昨日は友達と一緒に市場へ行って果物を買いました'.repeat(6), 32],
  ['de', 'a'.repeat(350), 100],
])('a long text in %s is read whole, in pieces too short to be cut off', (language, text, most) => {
  const pieces = piecesToRead(text, language);
  expect(pieces.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
  expect(Math.max(...pieces.map(({ length }) => length))).toBeLessThanOrEqual(most);
});
