import * as z from 'zod/mini';
import type { CodedText } from '../i18n/coded-text';
import { coded } from '../i18n/english';
import { idSchema, instantSchema } from './primitives';
import { pageLinkSchema } from './scenario';
import { writingRulesOf } from './text/writing-rules';

export const savedWordSchema = z.object({
  id: idSchema,
  savedAt: instantSchema,
  updatedAt: instantSchema,
  /** As it was met, and as a dictionary lists it. */
  word: z.string(),
  lemma: z.string(),
  /** Empty until the learner or a model supplies one. */
  meaning: z.string(),
  /** Its gender or reading. */
  note: z.string(),
  sentence: z.string(),
  page: z.nullable(pageLinkSchema),
});
export type SavedWord = z.infer<typeof savedWordSchema>;

export const newWordSchema = z.omit(savedWordSchema, { id: true, savedAt: true, updatedAt: true });
export type NewWord = z.infer<typeof newWordSchema>;

/** The most characters that each part of a word may have. */
export const WORD_LIMITS = { word: 100, lemma: 100, meaning: 500, note: 200, sentence: 1000 };
export type WordField = keyof typeof WORD_LIMITS;
export const WORD_FIELDS = Object.keys(WORD_LIMITS) as WordField[];

/** Two words with one key are one entry. Accents tell words apart, and so does a noun's capital. */
export function wordKey(lemma: string, language: string): string {
  const plain = lemma
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replaceAll('’', "'")
    .replace(/\s+/g, ' ')
    .trim();
  return writingRulesOf(language).capitalisesNouns ? plain : plain.toLocaleLowerCase(language);
}

export function tidyWord(entry: NewWord): NewWord {
  const tidy = (text: string): string => text.normalize('NFC').replace(/\s+/g, ' ').trim();
  const word = tidy(entry.word) || tidy(entry.lemma);
  return {
    word,
    lemma: tidy(entry.lemma) || word,
    meaning: tidy(entry.meaning),
    note: tidy(entry.note),
    sentence: tidy(entry.sentence),
    page: entry.page,
  };
}

/** Why a tidied word cannot be saved, as the end of a sentence; null if it can. */
export function faultOf(entry: NewWord): CodedText | null {
  if (!/\p{L}/u.test(entry.word)) return coded('words.reason.noWord');
  const field = WORD_FIELDS.find((name) => entry[name].length > WORD_LIMITS[name]);
  return field ? coded('words.reason.tooLong', { field, limit: WORD_LIMITS[field] }) : null;
}

/** Fills what an entry lacks from a second sighting, and overwrites nothing. */
export function completeWord<Entry extends NewWord>(kept: Entry, seen: NewWord): Entry {
  // The form, its sentence and the page belong together.
  const sighting = !kept.sentence &&
    seen.sentence && { word: seen.word, sentence: seen.sentence, page: seen.page ?? kept.page };
  return {
    ...kept,
    meaning: kept.meaning || seen.meaning,
    note: kept.note || seen.note,
    ...sighting,
  };
}

/** Both, parted by a semicolon, without the senses that `kept` already has. */
export function joinMeanings(kept: string, more: string): string {
  if (!kept || !more.trim()) return kept || more.trim();
  const senses = (text: string): string[] =>
    text
      .toLowerCase()
      .split(/[,;]/)
      .map((sense) => sense.trim());
  const known = new Set(senses(kept));
  const fresh = more
    .split(';')
    .filter((part) => senses(part).some((sense) => sense && !known.has(sense)));
  return [kept.replace(/[,;]$/, ''), ...fresh.map((part) => part.trim())].join('; ');
}

/** As `completeWord`, but a second meaning joins the first, as long as there is room for it. */
export function addMeaning<Entry extends NewWord>(kept: Entry, seen: NewWord): Entry {
  const meaning = joinMeanings(kept.meaning, seen.meaning);
  // Another sense may have another reading or gender.
  const note =
    meaning === kept.meaning ? kept.note || seen.note : joinMeanings(kept.note, seen.note);
  const entry = completeWord(kept, seen);
  const fits = meaning.length <= WORD_LIMITS.meaning && note.length <= WORD_LIMITS.note;
  return fits ? { ...entry, meaning, note } : entry;
}
