// Imports Aparte's Anki exports with Anki's own importer. It needs Python's `anki` package:
//   ANKI_PYTHON=/path/to/venv/bin/python node scripts/run.js tests/anki/main.ts
import assert from 'node:assert/strict';
import type { SavedWord } from '@/lib/core/word';
import { correctionsToAnki } from '@/lib/export/corrections/anki';
import { wordsToAnki } from '@/lib/export/words/word-files';
import {
  AWKWARD_TEXTS,
  awkwardCorrections,
  SAMPLE_PROFILE,
  sampleCorrection,
} from '../support/sample-corrections';
import { importInTurn } from './import-in-turn';

const repeated = [sampleCorrection(100), sampleCorrection(101)];
const records = [...awkwardCorrections(), ...repeated];
const withdrawn = [
  sampleCorrection(200, { verdict: 'overturned' }),
  sampleCorrection(201, { user_feedback: 'disagree' }),
];
const revised = records.map((record) => ({
  ...record,
  corrected: `${record.corrected} ya`,
  rule: 'New rule',
}));
const imports = importInTurn(
  [[...records, ...withdrawn], records, revised].map((exported) =>
    correctionsToAnki(exported, exported, SAMPLE_PROFILE),
  ),
);

for (const [turn, expected] of [records, records, revised].entries()) {
  const notes = imports[turn]!;
  assert.equal(Object.keys(notes).length, records.length);
  for (const { id, sentence, offset, original, corrected, rule } of expected) {
    const [before, after] = [sentence.slice(0, offset!), sentence.slice(offset! + original.length)];
    assert.deepEqual(notes[`aparte-${id}`], {
      id: imports[0]![`aparte-${id}`]!.id,
      noteType: 'Cloze',
      decks: ['Aparte::Spanish::Mistakes'],
      tags: ['aparte', 'aparte::concept::ser-estar', 'aparte::es', 'aparte::type::grammar'],
      question: `${before}[${original} → ?]${after}`,
      answer: `${before}${corrected}${after}\n\n${rule}`,
      media: 0,
    });
  }
}
console.log(
  `${records.length} corrections arrived intact, and two more imports updated them in place.`,
);

const word = (id: string, changes: Partial<SavedWord>): SavedWord => ({
  id: `word_${id}`,
  savedAt: SAMPLE_PROFILE.createdAt,
  updatedAt: SAMPLE_PROFILE.createdAt,
  word: 'quesos',
  lemma: 'queso',
  meaning: 'cheese',
  note: 'masculine noun',
  sentence: 'Compro dos quesos.',
  page: null,
  ...changes,
});
const words = [
  ...AWKWARD_TEXTS.map((text, index) =>
    word(`${index}`, { lemma: text, meaning: text, note: text, sentence: text }),
  ),
  word('plain', {}),
  word('twin', { lemma: 'Queso' }),
  word('bare', { lemma: 'mesa', meaning: '', note: '', sentence: '' }),
];
const edited = words.map((each) => ({
  ...each,
  lemma: `el ${each.lemma}`,
  meaning: 'New meaning',
}));
const wordImports = importInTurn(
  [words, words, edited].map((list) => wordsToAnki(list, { tag: 'es-MX', name: 'Spanish' })),
);

for (const [turn, expected] of [words, words, edited].entries()) {
  const notes = wordImports[turn]!;
  assert.equal(Object.keys(notes).length, words.length);
  for (const { id, lemma, meaning, note, sentence } of expected) {
    assert.deepEqual(notes[`aparte-${id}`], {
      id: wordImports[0]![`aparte-${id}`]!.id,
      noteType: 'Basic',
      decks: ['Aparte::Spanish words'],
      tags: ['aparte', 'word'],
      question: lemma,
      answer: `${lemma}\n\n\n\n${meaning}${note}${sentence}`.trim(),
      media: 0,
    });
  }
}
console.log(`${words.length} words arrived intact, and two more imports updated them in place.`);
