import type { SavedWord } from '@/lib/core/word';
import { escapeField, inLanguage, toAnkiFile, type AnkiNote } from '../anki';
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

/** The word on the front; its meaning, note and sentence on the back. */
export function wordsToAnki(
  words: readonly SavedWord[],
  language: { tag: string; name: string },
): string {
  const learnt = (text: string): string => text && inLanguage(escapeField(text), language.tag);
  const plain = (text: string): string => text && `<div dir="auto">${escapeField(text)}</div>`;
  const notes = words.map(({ id, lemma, meaning, note, sentence }): AnkiNote => ({
    id,
    fields: [learnt(lemma), plain(meaning) + plain(note) + learnt(sentence)],
    tags: ['aparte', 'word'],
  }));
  return toAnkiFile({ name: `Aparte::${language.name} words`, noteType: 'Basic', notes });
}
