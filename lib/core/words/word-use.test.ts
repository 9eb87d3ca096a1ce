import { beforeAll, expect, it } from 'vitest';
import { THEMES } from '@/lib/content/themes';
import { loadSpanishChecker } from '@/tests/evaluation/load-checker';
import { attemptsWord, isBareList, mayUseWord, usesWord, type UseContext } from './word-use';

let spanish: UseContext;
beforeAll(async () => {
  spanish = { language: 'es', lemmasOf: (await loadSpanishChecker()).lemmasOf };
});
const contextOf = (language: string) =>
  language === 'es' ? spanish : { language, lemmasOf: () => [] };

it.each([
  ['es', 'tener', 'Ayer tuve suerte.'],
  ['es', 'la manzana', 'Quiero dos MANZANAS.'],
  ['es', 'levantarse', 'Me levanto tarde.'],
  ['es', 'tener hambre', 'Tengo mucha hambre.'],
  ['es', 'bonito/a', 'Son bonitas.'],
  ['fr', 'eau', "Je bois de l'eau."],
  ['de', 'der Hund', 'Ich habe einen Hund.'],
  ['ja', '学校', '毎日学校に行きます。'],
  ['ko', '사과', '사과를 먹어요.'],
])('in %s, finds “%s” in “%s”', (language, word, text) => {
  expect(usesWord(text, { word }, contextOf(language))).toBe(true);
});

it.each([
  ['es', 'pan', 'Quiero un pantalón.'],
  ['es', 'año', 'El ano.'],
  ['es', 'tener hambre', 'Tengo sueño.'],
  ['en', 'car', 'I lost my card.'],
])('in %s, does not find “%s” in “%s”', (language, word, text) => {
  expect(usesWord(text, { word }, contextOf(language))).toBe(false);
});

it('finds an irregular form that came with the word', () => {
  expect(usesWord('I went home.', { word: 'go', forms: ['went'] }, contextOf('en'))).toBe(true);
});

it('finds every theme word in its own example', () => {
  const words = THEMES.flatMap(({ spanish }) => spanish.words);
  const missed = words.filter(({ word, example }) => !usesWord(example.text, { word }, spanish));
  expect(words.length).toBeGreaterThan(0);
  expect(missed.map(({ word }) => word)).toEqual([]);
});

it.each([
  ['de', 'machen', 'Das habe ich gemacht.', true],
  ['de', 'machen', 'Das ist gut.', false],
  ['ru', 'собака', 'Я гуляю с собакой.', true],
  ['ja', '食べる', 'すしを食べました。', true],
  ['ja', '食べる', '水を飲みました。', false],
  ['ko', '먹다', '밥을 먹었어요.', true],
  ['ar', 'كتاب', 'عندي كتب كثيرة', true],
  ['es', 'pantalla', 'Quiero un pantalón.', false],
])('in %s, a claim that “%s” is in “%s” is believable: %s', (language, word, text, believable) => {
  expect(mayUseWord(text, { word }, contextOf(language))).toBe(believable);
});

it('credits a misspelt word, but not an English one that was replaced by it', () => {
  const attempt = (original: string) =>
    attemptsWord({ start: 0, original, corrected: 'manzanas' }, { word: 'manzana' }, spanish);
  expect([attempt('manzannas'), attempt('apples')]).toEqual([true, false]);
});

it('tells a copied list from a sentence', () => {
  const words = ['pan', 'leche', 'queso'].map((word) => ({ word }));
  expect(isBareList('Pan, leche, queso', words)).toBe(true);
  expect(isBareList('Quiero pan, leche y queso', words)).toBe(false);
});
