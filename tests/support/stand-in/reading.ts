import type { StandIn } from './stand-in';

const WORDS = [
  ['azotea', 'azotea', 'flat roof', 'noun, feminine'],
  ['semillas', 'semilla', 'seed', 'noun, feminine'],
  ['herramientas', 'herramienta', 'tool', 'noun, feminine'],
  ['depósito', 'depósito', 'tank', 'noun, masculine'],
  ['cuidar', 'cuidar', 'to look after', 'verb'],
  ['abuelos', 'abuelo', 'grandparent', 'noun, masculine'],
  ['regadera', 'regadera', 'watering can, which the page does not have', 'noun, feminine'],
];

/** Answers about the roof garden of `ARTICLE`. */
export function answerAboutReading(standIn: StandIn) {
  standIn.answer('reading_gist', () => ({
    gist: 'Unos vecinos tienen un huerto. Las familias trabajan allí los sábados.',
    translation: 'Some neighbours have a garden. The families work there on Saturdays.',
  }));
  standIn.answer('reading_simpler', () => ({
    paragraphs: ['Los vecinos plantan tomates arriba, en el edificio.', 'En verano cenan juntos.'],
  }));
  standIn.answer('reading_words', () => ({
    isInLanguage: true,
    words: WORDS.map(([word, lemma, meaning, note]) => ({ word, lemma, meaning, note })),
  }));
  standIn.answer('sentence_breakdown', () => ({
    meaning: 'The water comes from a very old tank.',
    words: [
      { text: 'El agua', lemma: 'agua', meaning: 'the water', note: 'feminine, with el' },
      { text: 'viene de', lemma: 'venir de', meaning: 'comes from', note: '' },
      { text: 'depósito', lemma: 'depósito', meaning: 'tank', note: '' },
    ],
    structure: 'The subject comes first, and the adjective follows its noun.',
  }));
}
