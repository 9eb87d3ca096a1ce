import { expect, it } from 'vitest';
import { bracketed, formsContext } from '@/tests/support/found-words';

const context = formsContext('fr');

it.each([
  ["l'ami|le cheval|heureux", "L'[ami] et les [chevaux] d'une [amie] [heureuse]."],
  [
    'manger|finir|comprendre|se lever|être',
    'Nous [mangeons], ils [finissent], il a [compris], se [lève] et [sera] là.',
  ],
  ['porter|être|lire|le mai', 'Mais la porte, un été, mon lit. Il [porte] tout.'],
])('finds the forms of %s, and no look-alike: %s', (saved, text) => {
  expect(bracketed(saved, text, context)).toBe(text);
});
