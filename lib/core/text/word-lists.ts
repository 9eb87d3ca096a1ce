import type { Forms } from './letters';
import { remembering } from './remembering';
import { readWording, startsClause, type Word, type Wording } from './wording';
import { baseLanguage, writingRulesOf } from './writing-rules';

type ListName =
  | 'subjectPronouns'
  | 'prepositions'
  | 'pronounLinks'
  | 'invertedVerbs'
  | 'negationsBefore'
  | 'negationsAfter'
  | 'notNegations';

interface Entry {
  words: Word[];
  anyEnding: boolean;
}

/** Each method gives the longest match's length, or 0. */
export type PhraseList = Record<
  'startingAt' | 'endingAt',
  (words: Word[], index: number) => number
>;

/** By language, then by the list's text. */
const listsOf = remembering((language: string) =>
  remembering((source: string): Entry[] =>
    (source.match(/\S+/g) ?? [])
      .map((entry) => ({
        words: readWording(entry, language).words,
        anyEnding: entry.endsWith('*'),
      }))
      .sort((a, b) => b.words.length - a.words.length),
  ),
);

/** A list as the writing rules give them, ready for looking up. */
export function phraseList(
  source: string | undefined,
  language: string,
  form: keyof Forms = 'bare',
): PhraseList {
  const entries = listsOf(baseLanguage(language))(source ?? '');
  const standsAt = (entry: Entry, words: Word[], start: number): boolean =>
    entry.words.every((word, offset) => {
      const found = words[start + offset]?.[form];
      return entry.anyEnding ? found?.startsWith(word[form]) : found === word[form];
    });
  return {
    startingAt: (words, start) =>
      entries.find((entry) => standsAt(entry, words, start))?.words.length ?? 0,
    endingAt: (words, end) =>
      entries.find((entry) => standsAt(entry, words, end - entry.words.length))?.words.length ?? 0,
  };
}

export function wordList(name: ListName, language: string, form?: keyof Forms): PhraseList {
  return phraseList(writingRulesOf(language)[name], language, form);
}

/** The length of the subject pronoun at `index` that the sentence could do without, or 0. */
export function optionalPronounAt(wording: Wording, index: number, language: string): number {
  const { words } = wording;
  // Accents tell él from el, and tú from tu.
  const length = wordList('subjectPronouns', language, 'lower').startingAt(words, index);
  if (length === 0 || length === words.length || words[index + length]?.tie) return 0;
  if (wordList('pronounLinks', language, 'lower').startingAt(words, index + length)) return 0;
  // "Yo me gusta", "yo no me gusta".
  const negation = wordList('negationsBefore', language).startingAt(words, index + length);
  if (wordList('invertedVerbs', language).startingAt(words, index + length + negation + 1))
    return 0;
  if (startsClause(wording, index)) return length;
  if (writingRulesOf(language).pronounsDoubleAsObjects) return 0;
  return wordList('prepositions', language).endingAt(words, index) ? 0 : length;
}
