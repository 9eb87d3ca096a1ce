import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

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
export function importInTurn(exports: string[]): Record<string, ImportedNote>[] {
  const folder = mkdtempSync(join(tmpdir(), 'aparte-anki-'));
  try {
    const files = exports.map((text, index) => {
      const file = join(folder, `${index}.txt`);
      writeFileSync(file, text);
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
