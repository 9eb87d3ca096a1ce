import { expect, it } from 'vitest';
import { bracketed, formsContext } from '@/tests/support/found-words';

const context = formsContext('it');

it.each([
  ['parlare|capire|alzarsi|andare', '[Parliamo], [capisco], mi [alzo] e [vado] a [parlarle].'],
  ["l'amico|bello|il caso", "Gli [amici] dell'[amico] in una [bella] casa."],
  ['portare', 'La porta. Lui [porta] il pane.'],
])('finds the forms of %s, and no look-alike: %s', (saved, text) => {
  expect(bracketed(saved, text, context)).toBe(text);
});
