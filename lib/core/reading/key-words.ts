import * as z from 'zod/mini';
import type { PageMaterial } from '../scenario';
import { findPhrase } from '../text/find-phrase';
import { faultOf, tidyWord, wordKey, type NewWord } from '../word';
import { sentenceAround } from '../words/sentence-around';

const MOST_WORDS = 10;

export const keyWordsSchema = z.object({
  isInLanguage: z.boolean(),
  words: z.array(
    z.object({ word: z.string(), lemma: z.string(), meaning: z.string(), note: z.string() }),
  ),
});

/** A model's choice of words, less those that are not in the text, each with the text's own sentence. */
export function placeKeyWords(
  { isInLanguage, words }: z.infer<typeof keyWordsSchema>,
  { title, url, excerpt }: PageMaterial,
  language: string,
): NewWord[] {
  const entries = new Map<string, NewWord>();
  for (const found of words) {
    const sentences = findPhrase(excerpt, found.word, language).map(({ start, end }) =>
      sentenceAround(excerpt, start, end - start, language),
    );
    // A heading makes a poor card.
    const sentence = sentences.find((each) => /\p{STerm}/u.test(each)) ?? sentences[0];
    if (sentence === undefined) continue;
    // A word from a page in another language is learnt as its translation, which the sentence lacks.
    const sighting = isInLanguage ? { sentence } : { word: found.lemma, sentence: '' };
    const entry = tidyWord({ ...found, ...sighting, page: { title, url } });
    const key = wordKey(entry.lemma, language);
    if (entry.meaning !== '' && faultOf(entry) === null && !entries.has(key))
      entries.set(key, entry);
  }
  return [...entries.values()].slice(0, MOST_WORDS);
}
