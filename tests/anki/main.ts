// Imports Aparte's Anki exports with Anki's own importer. It needs Python's `anki` package:
//   ANKI_PYTHON=/path/to/venv/bin/python node scripts/run.js tests/anki/main.ts
import assert from 'node:assert/strict';
import type { CorrectionRecord } from '@/lib/core/correction';
import type { SavedWord } from '@/lib/core/word';
import { correctionsToAnki, correctionsToAnyAnki } from '@/lib/export/corrections/anki';
import { wordsToAnki, wordsToAnyAnki } from '@/lib/export/words/word-files';
import { sampleWord } from '../support/anki/sample-words';
import { sidesOf } from '../support/anki/sides';
import {
  AWKWARD_TEXTS,
  awkwardCorrections,
  SAMPLE_PROFILE,
  sampleCorrection,
} from '../support/sample-corrections';
import { importInTurn } from './import-in-turn';

interface Card {
  id: string;
  question: string;
  answer: string;
}

interface Trial {
  name: string;
  languages: string;
  /** Each file in turn, with the cards that it should leave. */
  turns: [string, Card[]][];
  deck: string;
  tags: string[];
  keepsOwnTags: boolean;
}

function check({ name, languages, turns, deck, tags, keepsOwnTags }: Trial) {
  const results = Object.entries(
    importInTurn(
      turns.map(([file]) => file),
      languages,
    ),
  );
  for (const [language, imports] of results) {
    for (const [turn, [, cards]] of turns.entries()) {
      const notes = imports[turn]!;
      assert.equal(Object.keys(notes).length, cards.length, language);
      for (const { id, question, answer } of cards) {
        const [first, studied, note] = [0, 1, turn].map((at) => imports[at]![`aparte-${id}`]!);
        const isStudied = turn > 0;
        assert.deepEqual(
          { ...note, language, reviews: note!.schedule[0] },
          {
            language,
            id: first!.id,
            noteType: first!.noteType,
            decks: [isStudied ? 'Mine' : deck],
            tags: [...tags, ...(isStudied && keepsOwnTags ? ['mine'] : [])].sort(),
            reviews: isStudied ? 1 : 0,
            schedule: (isStudied ? studied : first)!.schedule,
            question,
            answer,
            media: 0,
          },
        );
      }
    }
  }
  console.log(
    `${name}: ${turns[0]![1].length} notes arrived and were updated in place. Languages: ${results.length}.`,
  );
}

const records = [...awkwardCorrections(), sampleCorrection(100), sampleCorrection(101)];
const withdrawn = [
  sampleCorrection(200, { verdict: 'overturned' }),
  sampleCorrection(201, { user_feedback: 'disagree' }),
];
const revised = records.map((record) => ({
  ...record,
  corrected: `${record.corrected} ya`,
  rule: 'New rule',
}));

function mistakeTurns(
  write: typeof correctionsToAnki,
  answerOf: (question: string, fixed: string, rule: string) => string,
) {
  const card = (record: CorrectionRecord): Card => {
    const { question, fixed } = sidesOf(record);
    return { id: record.id, question, answer: answerOf(question, fixed, record.rule!) };
  };
  return [records, records, revised].map((kept): Trial['turns'][number] => {
    const exported = [...kept, ...withdrawn];
    return [write(exported, exported, SAMPLE_PROFILE), kept.map(card)];
  });
}

const words = [
  ...AWKWARD_TEXTS.map((text, index) =>
    sampleWord(index, { lemma: text, meaning: text, note: text, sentence: text }),
  ),
  sampleWord(100, { lemma: 'queso' }),
  sampleWord(101, { lemma: 'Queso' }),
  sampleWord(102, { lemma: 'mesa', meaning: '', note: '', sentence: '' }),
];
const edited = words.map((each) => ({
  ...each,
  lemma: `el ${each.lemma}`,
  meaning: 'New meaning',
}));

function wordTurns(write: typeof wordsToAnki) {
  const card = ({ id, lemma, meaning, note, sentence }: SavedWord): Card => ({
    id,
    question: lemma,
    answer: `${lemma}\n\n\n\n${meaning}${note}${sentence}`.trim(),
  });
  return [words, words, edited].map((list): Trial['turns'][number] => [
    write(list, { tag: 'es-MX', name: 'Spanish' }),
    list.map(card),
  ]);
}

const released = { languages: 'en_US', keepsOwnTags: false };
const anyAnki = { languages: 'all', keepsOwnTags: true };
const ofWords = { deck: 'Aparte::Spanish words', tags: ['aparte', 'word'] };
const deck = 'Aparte::Spanish::Mistakes';
check({
  name: 'Mistakes, as released',
  ...released,
  turns: mistakeTurns(correctionsToAnki, (_question, fixed, rule) => `${fixed}\n\n${rule}`),
  deck,
  tags: ['aparte', 'aparte::concept::ser-estar', 'aparte::es', 'aparte::type::grammar'],
});
check({ name: 'Words, as released', ...released, ...ofWords, turns: wordTurns(wordsToAnki) });
check({
  name: 'Mistakes, for any Anki',
  ...anyAnki,
  turns: mistakeTurns(
    correctionsToAnyAnki,
    (question, fixed, rule) => `${question}\n\n\n\n${fixed}${rule}`,
  ),
  deck,
  tags: ['aparte', 'aparte::es'],
});
check({ name: 'Words, for any Anki', ...anyAnki, ...ofWords, turns: wordTurns(wordsToAnyAnki) });
