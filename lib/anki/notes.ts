import type { AnkiKind, AnkiList } from '@/lib/core/anki/sending';
import { neighboursIn } from '@/lib/core/corrections/corrected-sentence';
import type { Profile } from '@/lib/core/profile';
import { hashOf } from '@/lib/core/text/hash';
import { tagOf } from '@/lib/export/anki';
import { clozeNote, frontAndBack, mistakesDeck, suitsAnki } from '@/lib/export/corrections/anki';
import { WORD_TAGS, wordFields, wordNote, wordsDeck } from '@/lib/export/words/word-files';
import { languageOf } from '@/lib/languages';
import type { Collection, Identified } from '@/lib/storage/collection';
import { listParts } from '@/lib/storage/collection-parts';
import { correctionHistory } from '@/lib/storage/correction-history';
import { savedWords } from '@/lib/storage/saved-words';
import type { Reader } from '@/lib/storage/store';

export interface Note {
  id: string;
  /** As HTML, in the order of its note type's. */
  fields: string[];
  tags: string[];
  /** Its front and back in each of the exported files. */
  inFiles(): [string, string][];
}

/** A hash of each field, then of the tags. */
export function hashesOf({ fields, tags }: Note): string[] {
  return [...fields, tags.join(' ')].map((text) => hashOf(text).toString(36));
}

/** The notes that one part of a list makes. */
export interface NotePart {
  name: string;
  digest: string;
  /** `ids` are of all its items, also those that make no note. */
  read(): Promise<{ notes: Note[]; ids: string[]; isWhole: boolean }>;
}

async function mistakeParts(reader: Reader, profile: Profile): Promise<NotePart[]> {
  const parts = await listParts(reader, correctionHistory(profile.id));
  return parts.map((part, at) => {
    // A card shows the other fixes of its message, which may lie in the part before or after.
    const around = parts.slice(Math.max(0, at - 1), at + 2);
    return {
      name: part.name,
      digest: around.map(({ digest }) => digest).join(),
      async read() {
        const records = await part.read();
        const othersOf = neighboursIn((await Promise.all(around.map(({ read }) => read()))).flat());
        const notes = records.filter(suitsAnki).map((record): Note => {
          const { id, fields, tags } = clozeNote(record, othersOf(record), profile);
          const inFiles = (): [string, string][] => [
            fields,
            frontAndBack(record, othersOf(record), profile),
          ];
          return { id, fields, tags: tags.map(tagOf), inFiles };
        });
        return { notes, ids: records.map(({ id }) => id), isWhole: records.length === part.count };
      },
    };
  });
}

async function wordParts(reader: Reader, { id, variety }: Profile): Promise<NotePart[]> {
  return (await listParts(reader, savedWords(id))).map(({ name, digest, count, read }) => ({
    name,
    digest,
    async read() {
      const notes = (await read()).map((word) => ({
        id: word.id,
        fields: wordFields(word, variety),
        tags: WORD_TAGS,
        inFiles: () => [wordNote(word, variety).fields],
      }));
      return { notes, ids: notes.map((note) => note.id), isWhole: notes.length === count };
    },
  }));
}

export function noteParts(reader: Reader, profile: Profile, kind: AnkiKind): Promise<NotePart[]> {
  return kind === 'mistakes' ? mistakeParts(reader, profile) : wordParts(reader, profile);
}

export const sourceOf = ({ profileId, kind }: AnkiList): Collection<Identified> =>
  kind === 'mistakes' ? correctionHistory(profileId) : savedWords(profileId);

export function deckOf(profile: Profile, kind: AnkiKind): string {
  return kind === 'mistakes' ? mistakesDeck(profile) : wordsDeck(languageOf(profile.language).name);
}
