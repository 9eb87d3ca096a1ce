import fc from 'fast-check';
import { expect, test } from 'vitest';
import { judgeAnswer } from '../judge';
import { judgeRetry } from '../retry-gate';
import { findRun, readWording } from '../text/wording';

const FIX = { language: 'es', original: 'Yo ser de Lima', expected: 'Yo soy de Lima' };

test('a run is found wherever it stands, overlaps included', () => {
  const letters = (maxLength: number) =>
    fc.string({ unit: fc.constantFrom('好', '不'), minLength: 1, maxLength });
  const wordsOf = (text: string) => readWording(text, 'zh').words;
  fc.assert(
    fc.property(letters(12), letters(5), (text, run) => {
      const starts = [...[...text].keys()].filter((at) => text.startsWith(run, at));
      expect(findRun(wordsOf(text), wordsOf(run), 'bare')).toEqual(starts);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('the fix is found after any number of faulty copies', () => {
  const fix = { language: 'es', original: 'esta', expected: 'está' };
  expect(judgeRetry({ ...fix, answer: 'esta '.repeat(399) }).passed).toBe(false);
  expect(judgeRetry({ ...fix, answer: `${'esta '.repeat(399)}está` }).passed).toBe(true);
});

test('a mistake that is repeated at length is still a mistake', () => {
  const answer = 'Yo ser de Lima. '.repeat(125);
  expect(judgeAnswer({ ...FIX, asked: 'sentence', answer }).reason).toBe('mistake-remains');
});

test.each(['soy ', 'pues, ', '好', '!'])(
  '“%s” over and over is never right, and is shown whole',
  (piece) => {
    const answer = piece.repeat(2000 / piece.length);
    const { verdict, answerParts } = judgeAnswer({ ...FIX, asked: 'sentence', answer });
    expect(verdict).not.toBe('right');
    expect(answerParts.map(({ text }) => text).join('')).toBe(answer);
  },
);
