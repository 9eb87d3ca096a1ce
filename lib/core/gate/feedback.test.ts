import { expect, test } from 'vitest';
import { judgeRetry } from '../retry-gate';
import type { MarkedPart } from './parts';

const coffee = { language: 'es', original: 'Yo quiere un café', expected: 'Yo quiero un café' };
const show = (parts: MarkedPart[]) =>
  parts.map(({ text, wrong }) => (wrong ? `[${text}]` : text)).join('');

test.each([
  ['Yo quiere un café', 'Yo quier[e] un café', 'Yo quier[o] un café'],
  ['Hola, quiro un café', 'Hola, quiro un café', 'Yo qui[e]ro un café'],
  ['Quiero una café', 'Quiero un[a] café', 'Yo quiero un café'],
  ['Yo deseo un café hoy', 'Yo [deseo] un café hoy', 'Yo [quiero] un café'],
  ['Yo quiero café', 'Yo quiero café', 'Yo quiero [un] café'],
  ['No quiero un café', '[No] quiero un café', 'Yo quiero un café'],
  ['Yo quie\u0301ro un café', 'Yo qui[e\u0301]ro un café', 'Yo qui[e]ro un café'],
])('the miss in "%s" is marked where it lies', (answer, inAnswer, inExpected) => {
  const { answerParts, expectedParts } = judgeRetry({ ...coffee, answer });
  expect([show(answerParts), show(expectedParts)]).toEqual([inAnswer, inExpected]);
});

test('a missing mark is shown in the expected phrase', () => {
  const retry = { language: 'es', original: 'Vienes?', expected: '¿Vienes?', answer: 'Vienes?' };
  expect(show(judgeRetry(retry).expectedParts)).toBe('[¿]Vienes?');
});

test.each([
  ['Quiero un cafe', ['café']],
  ['Quiero un cafè', ['café']],
  ['Quiero un CAFÉ', []],
])('a pass with "%s" notes the accents %j', (answer, missingAccents) => {
  expect(judgeRetry({ ...coffee, answer })).toMatchObject({ passed: true, missingAccents });
});

test.each([
  ['¡Quiero un café!', ''],
  ['Yo quiero un café. ¿Cuánto es?', '¿Cuánto es?'],
  ['Quiero un café, y  un té.', 'y  un té.'],
  ['Perdón, "quiero un café" por favor', 'Perdón, por favor'],
])('"%s" adds "%s"', (answer, added) => {
  expect(judgeRetry({ ...coffee, answer })).toMatchObject({ passed: true, added });
});

test('a subject pronoun alone is no addition', () => {
  expect(
    judgeRetry({ ...coffee, expected: 'quiero un café', answer: 'Yo quiero un café' }),
  ).toMatchObject({ passed: true, added: '' });
});

test.each([
  ['', true],
  ['Yo qiero un cafe', true],
  ['Yo quiere un café con leche', true],
  ['quiero', true],
  ['Me gustaría un café', false],
  ['Yo deseo un café', false],
  ['¿Por qué está mal?', false],
])('whether the miss "%s" is a near copy is %s', (answer, nearCopy) => {
  expect(judgeRetry({ ...coffee, answer })).toMatchObject({ passed: false, nearCopy });
});
