import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

interface ImportedNote {
  id: number;
  noteType: string;
  decks: string[];
  tags: string[];
  /** Reviews, interval and due day. */
  schedule: number[];
  question: string;
  answer: string;
  media: number;
}

/**
 * For each of Anki's languages that is named, or `all`: the notes of a fresh collection after each
 * import, by their unique id. After the first, every card is answered, moved and tagged.
 */
export function importInTurn(
  exports: string[],
  languages: string,
): Record<string, Record<string, ImportedNote>[]> {
  const folder = mkdtempSync(join(tmpdir(), 'aparte-anki-'));
  try {
    const files = exports.map((text, index) => {
      const file = join(folder, `${index}.txt`);
      writeFileSync(file, text);
      return file;
    });
    const script = ['tests/anki/import.py', folder, languages, ...files];
    // Anki prints pages about its own faulty translations.
    execFileSync(process.env.ANKI_PYTHON ?? 'python3', script, {
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    return JSON.parse(readFileSync(join(folder, 'notes.json'), 'utf8'));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
