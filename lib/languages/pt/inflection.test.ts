import { expect, it } from 'vitest';
import { bracketed, formsContext } from '@/tests/support/found-words';

const context = formsContext('pt');

it.each([
  ['falar|ficar|fazer|levantar-se', '[Falávamos], [fiquei], [fez] e [levantou]-se.'],
  ['o coração|o animal|o homem', '[Corações], [animais] e [homens].'],
  ['casar|comer|parar', 'Vou para casa como ele. Eu [como] pão.'],
])('finds the forms of %s, and no look-alike: %s', (saved, text) => {
  expect(bracketed(saved, text, context)).toBe(text);
});
