import { expect, it } from 'vitest';
import { chooseItems, quizItem } from './choose-items';

const fix = (sentence: string, answer: string) =>
  quizItem({ kind: 'fix', sentence, answer, corrected: '', hint: '', note: '' });

it('asks about other sentences before a second mistake in the same one', () => {
  const mistakes = [
    fix('si, estoy aquí', 'sí, estoy aquí'),
    fix('sí, soy aquí', 'sí, estoy aquí'),
    fix('dos gato', 'dos gatos'),
  ];
  const quiz = chooseItems({ mistakes, words: [], due: [], gaps: [] });
  expect(quiz?.items).toEqual([mistakes[0], mistakes[2], mistakes[1]]);
});
