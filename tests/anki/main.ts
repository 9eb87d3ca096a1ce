// Imports Aparte's Anki export with Anki's own importer. It needs Python's `anki` package:
//   ANKI_PYTHON=/path/to/venv/bin/python node scripts/run.js tests/anki/main.ts
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { CorrectionRecord } from '@/lib/core/correction';
import { correctionsToAnki } from '@/lib/export/corrections/anki';
import {
  awkwardCorrections,
  SAMPLE_PROFILE,
  sampleCorrection,
} from '../support/sample-corrections';

interface ImportedNote {
  id: number;
  noteType: string;
  decks: string[];
  tags: string[];
  question: string;
  answer: string;
  media: number;
}

/** The notes of a fresh collection after each import, by their unique id. */
function importInTurn(exports: CorrectionRecord[][]): Record<string, ImportedNote>[] {
  const folder = mkdtempSync(join(tmpdir(), 'aparte-anki-'));
  try {
    const files = exports.map((records, index) => {
      const file = join(folder, `${index}.txt`);
      writeFileSync(file, correctionsToAnki(records, records, SAMPLE_PROFILE));
      return file;
    });
    const script = ['tests/anki/import.py', join(folder, 'collection.anki2'), ...files];
    return JSON.parse(
      execFileSync(process.env.ANKI_PYTHON ?? 'python3', script, { encoding: 'utf8' }),
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}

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
const imports = importInTurn([[...records, ...withdrawn], records, revised]);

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
console.log(`${records.length} notes arrived intact, and two more imports updated them in place.`);
