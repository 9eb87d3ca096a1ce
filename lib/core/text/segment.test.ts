import { expect, test } from 'vitest';
import { splitSentences, splitWords } from './segment';

test.each([
  ['es-MX', ['Vi al Sr. Gómez y a la Dra. Ruiz.', '¿Los conoces?', '¡Claro!']],
  ['es', ['Vivo en EE. UU. desde mayo.', 'Me gusta.']],
  ['es', ['Si tiene Ud. Internet, lea el art. 5 hoy.', 'Gracias a Uds.', '¿Algo más?']],
  ['pt', ['O Exmo. Sr. Silva chegou.', 'Entre.']],
  ['it', ['Il geom. Rossi abita qui.', 'Bene.']],
  ['de', ['Das kostet 3 Mio. Euro zzgl. Steuern.', 'Gut.']],
  ['pl', ['Mieszkam przy al. Jana Pawła.', 'Blisko.']],
  ['ru', ['Он живёт на просп. Мира.', 'Это рядом.']],
  ['da', ['Vi så bl.a. København.', 'Det var godt.']],
  ['nb', ['Vi så f.eks. Bergen.', 'Det var fint.']],
  ['fi', ['Käy esim. Turussa.', 'Se on kaunis.']],
  ['ro', ['Locuiesc pe str. Unirii.', 'E aproape.']],
  ['en', ['Mr. J. K. Smith paid 3.50.', '“Stop!” she said.', 'So did I.', 'Fine.']],
  ['de', ['Am 3. Mai kommt z. B. Anna.', 'Gut.']],
  ['fr', ['M. Dupont arrive.', 'Il dit : « Bonjour ! »', 'Et vous ?']],
  ['ja', ['「行こう！」と言った。', 'はい。']],
  ['el', ['Τι κάνεις;', 'Καλά.']],
  ['not a tag', ['One.', 'Two.']],
])('sentences in %s end only where a reader would end them', (language, sentences) => {
  const text = `  ${sentences.join(' ')}\n\n`;
  expect(splitSentences(text, language)).toEqual(
    sentences.map((sentence) => ({ text: sentence, start: text.indexOf(sentence) })),
  );
});

test('words come without spaces or punctuation, with their places', () => {
  expect(splitWords('¡Hola, Ana!', 'es')).toEqual([
    { text: 'Hola', start: 1 },
    { text: 'Ana', start: 7 },
  ]);
  expect(splitWords('学校に行く。', 'ja').map(({ text }) => text)).toEqual(['学校', 'に', '行く']);
});
