import { expect, it } from 'vitest';
import { captionText, clockTime, watchedPart, type Cue } from './captions';

const cuesOf = (...texts: string[]): Cue[] =>
  texts.map((text, at) => ({ start: 2 * at, end: 2 * at + 2, lines: text.split('\n') }));

it.each([
  [['Hoy vamos\nal mar', 'con Ana.', 'Hace sol.'], 'Hoy vamos al mar con Ana. Hace sol.'],
  [['今日は', '海へ行きます。'], '今日は海へ行きます。'],
  [
    ['[Música]', '♪ ♪', '(Risas)', '>> Hola (de nuevo).', '[ruido\nfuerte] Ya.'],
    'Hola (de nuevo). Ya.',
  ],
  [['uno dos', 'uno dos\ntres cuatro', 'tres cuatro\ncinco'], 'uno dos tres cuatro cinco'],
  [['uno', 'uno dos', 'uno dos tres'], 'uno dos tres'],
  [['vamos a\nla', 'lavandería'], 'vamos a la lavandería'],
])('makes running text of %j', (texts, text) => {
  expect(captionText(cuesOf(...texts))).toBe(text);
});

const TALK = cuesOf(
  ...Array.from({ length: 300 }, (_, n) => (n % 2 ? `la frase ${n}.` : `Aquí empieza`)),
);

it('gives the last three minutes, or less after a skip, in whole sentences', () => {
  expect(watchedPart(TALK, { since: 0, now: 402 })).toMatchObject({ from: 220, to: 402 });
  const part = watchedPart(TALK, { since: 391, now: 401 });
  expect(part?.text).toMatch(/^Aquí empieza la frase 195\..* 201\.$/);
});

it('offers no part that is next to nothing, or the whole video', () => {
  expect(watchedPart(TALK, { since: 0, now: 1 })).toBeNull();
  expect(watchedPart(TALK.slice(0, 20), { since: 0, now: 40 })).toBeNull();
});

it('writes times as a player does', () => {
  expect([5.9, 245, 3845].map(clockTime)).toEqual(['0:05', '4:05', '1:04:05']);
});
