import { expect, it } from 'vitest';
import { toolsFor } from '@/tests/evaluation/load-checker';
import { bracketed, formsContext } from '@/tests/support/found-words';

const context = formsContext('es', await toolsFor('es').lexicon!());

it.each([
  ['comer|dormir|buscar|conocer|seguir', '[Comimos], [duermen], [busqué], [conozco] y [siguió].'],
  ['dar|decir|levantarse|irse', '[Dámelo] y [dile] que quiere [levantarse] para [irse].'],
  ['el lápiz|la canción|bueno', 'Dos [lápices] y tres [canciones] [buenas].'],
  ['tener hambre|tener|darse cuenta', '[Tengo hambre], [tengo] sed y me [di cuenta].'],
  ['comí|Perros', 'Ella [come] con el [perro].'],
  ['¿Qué tal?|Madrid', 'Hola, ¿[qué tal] en [Madrid]?'],
  ['comer', '[Como] pan. Es alto como mi padre.'],
  ['el vino', 'Ella vino ayer con el [vino]. Una tarde vino mi tía.'],
  ['venir', 'Ella [vino] ayer con el vino.'],
  ['casarse|parar|nadar|unir|partir', 'No hay nada para una fiesta en la casa del partido.'],
  ['la rosa|el gobierno', 'Hablé con Rosa de las [rosas] y el [Gobierno].'],
  ['el papá|sí|el año', 'Si el papa viene, ano.'],
  ['crear', 'Ella cree que [crearon] algo.'],
  ['el sobre', 'Sobre todo, pon [el sobre] y [unos sobres] sobre la mesa.'],
  ['la denuncia', 'Hubo más [denuncias].'],
  ['tuitear', 'Ayer [tuiteamos].'],
])('finds the forms of %s, and no look-alike: %s', (saved, text) => {
  expect(bracketed(saved, text, context)).toBe(text);
});
