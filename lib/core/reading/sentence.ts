import * as z from 'zod/mini';
import { idSchema, instantSchema } from '../primitives';
import { pageLinkSchema } from '../scenario';
import { threadSchema } from '../teacher/thread';
import { isFunctionWord } from '../text/function-words';
import { splitWords } from '../text/segment';
import { writingRulesOf } from '../text/writing-rules';
import type { NewWord } from '../word';

/** More than this is a passage, which no one reads word by word. */
export const MAX_SENTENCE_LENGTH = 600;
const PHRASE_WORDS = 4;

/** A sentence of a page that the learner asked about. */
export const explainedSentenceSchema = z.object({
  id: idSchema,
  createdAt: instantSchema,
  updatedAt: instantSchema,
  text: z.string(),
  page: pageLinkSchema,
  thread: threadSchema,
});
export type ExplainedSentence = z.infer<typeof explainedSentenceSchema>;

/** A piece in hiragana is as often an ending as a word. */
function countWords(text: string, language: string): number {
  const pieces = splitWords(text, language);
  return pieces.length - pieces.filter((piece) => /^\p{sc=Hira}+$/u.test(piece.text)).length / 2;
}

/** What Explain takes a selection for. `sentence` is the whole one in which it stands. */
export function kindOfSelection(
  text: string,
  sentence: string,
  language: string,
): 'word' | 'sentence' | 'passage' {
  if (text.length > MAX_SENTENCE_LENGTH) return 'passage';
  const words = countWords(text, language);
  const phrase = PHRASE_WORDS * (writingRulesOf(language).shortWords ? 1.5 : 1);
  // A heading such as "Paella valenciana" is all of its line, and still no sentence.
  const isWhole = words >= countWords(sentence, language) && /\p{STerm}/u.test(sentence);
  return words > phrase || (words > 1 && isWhole) ? 'sentence' : 'word';
}

/** The words of its breakdown that are worth a roleplay: no small words, and no names. */
export function wordsToPlay(
  { text, page, thread }: ExplainedSentence,
  language: string,
): NewWord[] {
  const { capitalisesNouns } = writingRulesOf(language);
  const words = (thread.breakdown?.words ?? []).filter(
    ({ lemma }) =>
      /^\p{L}/u.test(lemma) &&
      !isFunctionWord(lemma.toLowerCase(), language) &&
      (capitalisesNouns || !/^\p{Lu}/u.test(lemma)),
  );
  return [...new Map(words.map((word) => [word.lemma, word])).values()].map(
    // Its meaning there is that of the form, and not of the word to be played.
    ({ text: word, lemma }) => ({ word, lemma, meaning: '', note: '', sentence: text, page }),
  );
}
