import { expect, it } from 'vitest';
import { unwrap } from './unwrap';

const unwrapped = (lines: string[]) =>
  unwrap(lines.map((text) => ({ text }))).map(({ text }) => text);

it('joins wrapped lines and divided words, up to a line that ends early', () => {
  expect(
    unwrapped([
      'El tren salió de la estación con una hora de re-',
      'traso, y nadie en el vagón parecía tener prisa por',
      'llegar.',
      'Llovía.',
    ]),
  ).toEqual([
    'El tren salió de la estación con una hora de retraso, y nadie en el vagón parecía tener prisa por llegar.',
    'Llovía.',
  ]);
});

it.each([
  [['La luna vino al puerto', 'con su barca de sal']],
  [['Merluza a la plancha con verduras de temporada', 'Arroz negro con sepia y alioli de la casa']],
  [
    [
      '- dos cucharadas de aceite de oliva virgen extra',
      '- un pellizco de sal gorda y otro de pimienta',
    ],
  ],
])('leaves verse and lists as they are: %j', (lines) => {
  expect(unwrapped(lines)).toEqual(lines);
});
