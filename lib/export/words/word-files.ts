import type { SavedWord } from '@/lib/core/word';
import { escapeField, inLanguage, toAnkiFile, toAnyAnkiFile, type AnkiNote } from '../anki';
import { toCsv } from '../csv';

/** The import reads these headings, so an exported list can be brought back whole. */
const HEADER = [
  'word',
  'dictionary_form',
  'meaning',
  'note',
  'sentence',
  'page_title',
  'page_url',
  'saved_at',
];

export function wordsToCsv(words: readonly SavedWord[]): string {
  return toCsv(
    HEADER,
    words.map(({ word, lemma, meaning, note, sentence, page, savedAt }) => [
      word,
      lemma,
      meaning,
      note,
      sentence,
      page?.title ?? null,
      page?.url ?? null,
      savedAt,
    ]),
  );
}

interface Learnt {
  tag: string;
  name: string;
}

export const WORD_TAGS = ['aparte', 'word'];

export function wordsDeck(languageName: string): string {
  return `Aparte::${languageName} words`;
}

/** The dictionary form, meaning, note and sentence, as HTML. */
export function wordFields(
  { lemma, meaning, note, sentence }: SavedWord,
  languageTag: string,
): [string, string, string, string] {
  const learnt = (text: string): string => text && inLanguage(escapeField(text), languageTag);
  const plain = (text: string): string => text && `<div dir="auto">${escapeField(text)}</div>`;
  return [learnt(lemma), plain(meaning), plain(note), learnt(sentence)];
}

/** The word on the front; its meaning, note and sentence on the back. */
export function wordNote(word: SavedWord, languageTag: string): AnkiNote {
  const [front, ...back] = wordFields(word, languageTag);
  return { id: word.id, fields: [front, back.join('')], tags: WORD_TAGS };
}

export function wordsToAnki(words: readonly SavedWord[], { tag, name }: Learnt): string {
  const notes = words.map((word) => wordNote(word, tag));
  return toAnkiFile({ name: wordsDeck(name), noteType: 'Basic', notes });
}

export function wordsToAnyAnki(words: readonly SavedWord[], { tag, name }: Learnt): string {
  const notes = words.map((word) => wordNote(word, tag));
  return toAnyAnkiFile(wordsDeck(name), WORD_TAGS, notes);
}
