import { expect, it } from 'vitest';
import { bracketed, formsContext } from '@/tests/support/found-words';

const context = formsContext('de');

it.each([
  [
    'der Hund, -e|Haus (n)|die Mutter|die Lehrerin',
    'Mit [Hunden], [Häusern], [Müttern] und [Lehrerinnen].',
  ],
  ['alt|hoch|dunkel|gut', 'Der [älteste] Turm, ein [hohes] Tor, die [dunkle] Nacht ist [besser].'],
  [
    'arbeiten|sammeln|studieren|machen',
    'Er [arbeitete], ich [sammle], sie hat [studiert] und [gemacht].',
  ],
  [
    'verstehen|ankommen|essen|bekommen',
    'Er [verstand], als sie [ankam], hat [gegessen] und [bekam] nichts.',
  ],
  ['aufstehen', 'Er [steht] früh auf. Sie steht auf dem Tisch. Zeit, [aufzustehen].'],
  ['stehen', 'Er steht früh auf. Wir stehen auf und gehen. Sie [steht] auf dem Tisch.'],
  ['kommen', 'Er [kommt] ab und zu. Sie bekommt nichts und ist angekommen.'],
  ['essen', 'Das Essen ist gut. [Essen] Sie gern? Wir [essen].'],
  ['das Essen', 'Das [Essen] ist gut. Essen Sie gern? Wir essen.'],
  ['Gehen|Weg|hund', 'Er [ging] mit dem [Hund], der weg war.'],
  [
    'das Spiel|der Reis|mal|sich|schon',
    'Der Spieler malt beim Spielen auf Reisen sicher, um sie zu schonen.',
  ],
  ['wissen', 'Ich [weiß] es. Die Wand ist weiß.'],
  ['sein|meinen', 'Das [ist] sein Hund, seine Katze und meine Maus.'],
  ['die Straße|sich freuen|Hunger haben', 'DIE [STRASSE]. Er [freut] sich und [hat Hunger].'],
  ['bieten|betten|fallen|hören', 'Er [bietet] an sich viel, das gefällt mir, habe ich [gehört].'],
])('finds the forms of %s, and no look-alike: %s', (saved, text) => {
  expect(bracketed(saved, text, context)).toBe(text);
});
