import { describe, expect, it } from 'vitest';
import { toolsFor } from '@/tests/evaluation/load-checker';
import { bracketed, findSaved, formsContext } from '@/tests/support/found-words';
import { createWordFinder, keysOf, wordAt } from './word-finder';

const spanish = formsContext('es', await toolsFor('es').lexicon!());
const contextOf = (language: string) => (language === 'es' ? spanish : formsContext(language));

describe('keysOf', () => {
  it.each([
    ['es', 'el perro', ['perro']],
    ['es', 'coche / carro', ['coche', 'carro']],
    ['es', 'un poco', ['un poco']],
    ['es', 'tener\thambre\n', ['tener hambre']],
    ['es', '¿Qué tal?', ['qué tal']],
    ['de', 'der Hund, -e', ['Hund']],
    ['de', 'Hund (m)', ['Hund']],
    ['de', 'sich freuen', ['freuen']],
    ['en', 'to go', ['go']],
    ['ja', '食べる (たべる)', ['食べる', 'たべる']],
    ['ja', '橋（はし）', ['橋']],
    ['ar', 'كِتَاب', ['كتاب']],
    ['es', ' ?! ', []],
  ])('reads the %s entry %j', (language, word, keys) => {
    expect(keysOf({ word, lemma: word }, contextOf(language))).toEqual(keys);
  });

  it('keeps the form that was met only where rules cannot trace it', () => {
    expect(keysOf({ word: 'vino', lemma: 'venir' }, spanish)).toEqual(['venir']);
    const polish = formsContext('pl');
    const index = new Map(keysOf({ word: 'psa', lemma: 'pies' }, polish).map((key) => [key, 1]));
    expect(createWordFinder(index, polish)('pies, psa, psem')).toHaveLength(2);
  });
});

describe('createWordFinder', () => {
  it.each([
    ['es', 'la canción', 'LAS [CANCIONES], la [cancio\u0301n] y la [can\u00adción]'],
    ['es', 'sin embargo|sin', '[Sin \n  embargo], [sin]. Embargo'],
    ['es', 'No, gracias', '[No, gracias] y [no gracias]'],
    ['en', 'well-known', 'A [well-known] and [well known] well'],
    ['en', 'brown|dog', 'Ask Mr Brown. Why [Brown] [Dogs] Sleep All Day'],
    ['tr', 'ılık|iyi', '[ILIK] ve [İYİ]'],
    ['zh', '车|学习 (xuéxí)', '我在火车上[学习]。'],
    ['th', 'กิน|ตา', 'ฉัน[กิน]ข้าวตาม'],
    ['ja', 'Tシャツ|学校', '😀𠮷田の[Tシャツ]と[学\u00ad校]'],
    ['es', 'perro', ''],
  ])('gives the text’s own offsets in %s for %s', (language, saved, text) => {
    expect(bracketed(saved, text, contextOf(language))).toBe(text);
  });

  it('prefers an exact form, and an entry’s own key to another’s guess', () => {
    const entries = (saved: string[], text: string) =>
      findSaved(saved, text, spanish).map(({ entry }) => entry);
    expect(entries(['comí', 'comer'], 'Comí y comemos')).toEqual(['comí', 'comer']);
    expect(entries(['comer', 'comí'], 'Comí y comemos')).toEqual(['comí', 'comer']);
  });
});

it.each([
  ['ja', '昨日パンを食べました。', 5, '食べました'],
  ['ja', '昨日パンを食べました。', 8, '食べました'],
  ['ja', '時間がない', 0, '時間'],
  ['zh', '我在火车上', 3, '火车'],
  ['fr', "Voici l'ami", 9, 'ami'],
  ['fr', "aujourd'hui", 9, "aujourd'hui"],
  ['de', 'Die Bun\u00addes\u00adbahn', 5, 'Bun\u00addes\u00adbahn'],
  ['es', 'hola,  tú', 6, null],
  ['es', 'en 1999', 4, null],
])('finds the whole word in %s %s at %i', (language, text, offset, word) => {
  const span = wordAt(text, offset, contextOf(language));
  expect(span && text.slice(span.start, span.end)).toBe(word);
});
