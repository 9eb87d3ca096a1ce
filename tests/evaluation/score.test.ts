import { expect, it } from 'vitest';
import { score } from './score';

const line = (text: string, corrected: string, ...references: string[]) => ({
  id: text,
  text,
  corrected,
  references,
});

it('counts a line as caught when one edit matches any corrector', () => {
  const lines = [
    line('Yo ser alto', 'Yo soy alta', 'Era alto', 'Soy alto'),
    line('un casa', 'un casa', 'una casa'),
    line('Quiero a ir', 'Quiero ir', 'Quiero ir'),
  ];
  expect(score(lines)).toEqual({
    caught: 66.7,
    precision: 66.7,
    false_alarms: null,
    wrong_lines: 3,
    edits: 3,
    clean_lines: 0,
  });
});

it('counts false alarms only on the lines that most correctors left alone', () => {
  const lines = [line('a', 'b', 'a'), line('c', 'd', 'c', 'c'), line('e', 'E!', 'e', 'e')];
  expect(score(lines)).toMatchObject({ false_alarms: 50, clean_lines: 2 });
});

it('does not count disputed or style-only lines as wrong', () => {
  const lines = [line('a', 'a', 'a', 'b'), line('Yo voy', 'Yo voy', 'Voy')];
  expect(score(lines, new Set(['Yo voy']))).toMatchObject({ wrong_lines: 0, clean_lines: 0 });
});

it.each([
  [1, 6.2],
  [3, 18.8],
])('rounds %i of 16 to the even digit, %f', (changed, percent) => {
  const lines = Array.from({ length: 16 }, (_, index) =>
    line('a', index < changed ? 'b' : 'a', 'a'),
  );
  expect(score(lines).false_alarms).toBe(percent);
});
