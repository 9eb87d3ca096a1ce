import { expect, it } from 'vitest';
import { loadSpanishChecker } from '@/tests/evaluation/load-checker';
import { makeGaps } from './gap-fill';

const SENTENCES = [
  'Los vecinos plantan tomates en un huerto del barrio.',
  'Cada sábado llegan familias con semillas y herramientas.',
  'El agua viene de una fuente muy antigua.',
  'Los niños aprenden a cuidar las plantas.',
];
const PAGE = ['Inicio', ...SENTENCES, 'Subscribe to our weekly newsletter for more stories.'].join(
  '\n',
);

async function gapsOf(text: string, { round = 0, favoured = [] as string[] } = {}) {
  const lexicon = await loadSpanishChecker();
  return makeGaps(text, { language: 'es', lexicon, favoured: new Set(favoured), round });
}

it('takes one word out of each of the page’s own Spanish sentences', async () => {
  const gaps = await gapsOf(PAGE);
  expect(gaps.map(({ before, answer, after }) => before + answer + after)).toEqual(SENTENCES);
  for (const { answer, choices } of gaps) {
    expect(new Set(choices).size).toBe(4);
    expect(choices).toContain(answer);
  }
});

it('takes out a saved word where there is one, in whatever form', async () => {
  const gaps = await gapsOf(PAGE, { favoured: ['semilla'] });
  expect(gaps[1]?.answer).toBe('semillas');
});

it('takes out other words in the next round', async () => {
  const [first, second] = await Promise.all([gapsOf(PAGE), gapsOf(PAGE, { round: 1 })]);
  expect(first[0]?.answer).not.toBe(second[0]?.answer);
});

it.each([
  'The neighbours grow tomatoes in a garden. Families come every Saturday with their tools.',
  'Os vizinhos plantam tomates numa horta do bairro. As crianças aprendem a cuidar das plantas.',
])('makes nothing of a page in another language', async (text) => {
  expect(await gapsOf(text)).toEqual([]);
});
