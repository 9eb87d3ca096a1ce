import { isArticle } from '../judge/articles';
import type { WrittenWord } from '../ports/inflection';
import { writingRulesOf } from '../text/writing-rules';
import type { FormsContext } from './forms-context';
import type { Found, KeyIndex } from './key-index';
import { lemmasInPlace } from './lexicon-readings';
import { jointOf } from './word-keys';
import { capitalise, isAllCapitals, isCapitalised, wordBefore } from './written-words';

/** A line with this many capitals in a row is a heading, and not a name. */
const SHORTEST_HEADING = 4;

function isInHeading(words: WrittenWord[], at: number): boolean {
  let [from, to] = [at, at + 1];
  while (from > 0 && !words[from]?.opensSentence && at - from < 20) from--;
  while (words[to] && !words[to]?.opensSentence && to - at < 20) to++;
  const line = words.slice(from, to);
  return (
    line.filter(isCapitalised).length >= SHORTEST_HEADING &&
    line.every((word) => isCapitalised(word) || word.text.length <= 3)
  );
}

/** "Con Rosa" has no rose in it, though "el Gobierno" has a government. */
function isName(words: WrittenWord[], at: number, language: string): boolean {
  const word = words[at];
  if (!word || word.opensSentence || !isCapitalised(word) || isAllCapitals(word)) return false;
  if (writingRulesOf(language).capitalisesNouns) return false;
  return !isArticle(wordBefore(words, at)?.lower ?? '', language) && !isInHeading(words, at);
}

/** Gives the longest saved word or phrase that starts at a word. */
export function spacedFinder<Entry>(
  words: WrittenWord[],
  index: KeyIndex<Entry>,
  { language, lexicon, inflection }: FormsContext,
): (at: number) => Found<Entry> | null {
  const inPlace = lexicon && lemmasInPlace(words, lexicon);
  const fold = (keys: string[]): string[] => (inflection?.fold ? keys.map(inflection.fold) : keys);

  function byRules(at: number): string[] {
    const word = words[at]?.lower ?? '';
    return fold(inflection?.lemmasAt?.(words, at) ?? [word, ...(inflection?.lemmasOf(word) ?? [])]);
  }

  /** Null where no lexicon knows the word. */
  function byLexicon(at: number): string[] | null {
    const word = words[at]?.lower ?? '';
    const all = lexicon?.lemmasOf(word) ?? [];
    if (all.length === 0) return null;
    // A lexicon that has "denuncia" only as a verb cannot know its plural.
    const unlisted = byRules(at).filter(
      (base) => `${base}s` === word && !lexicon?.lemmasOf(base).includes(base),
    );
    if (index.entryOf(fold([word, ...all])) === undefined) return unlisted;
    const placed = all.length > 1 ? (inflection?.settle?.(all, words, at) ?? inPlace?.(at)) : null;
    const left = placed?.length ? placed : all;
    const lemmas = left.length > 1 ? (inflection?.choose?.(left, words, at) ?? left) : left;
    const isAnother = all.includes(word) && !lemmas.includes(word);
    return fold(isAnother ? lemmas : [word, ...lemmas]);
  }

  /** A phrase's other words are evidence enough, so neighbours rule nothing out. */
  function inPhrase(at: number, readings: string[]): string[] {
    const word = words[at]?.lower ?? '';
    const all = fold([word, ...readings, ...(inflection?.lemmasOf(word) ?? [])]);
    return [...new Set(all.map((each) => each.toLowerCase()))];
  }

  function phraseAt(at: number, readings: string[]): Found<Entry> | null {
    let found: Found<Entry> | null = null;
    let openings = index.hasPhrases ? inPhrase(at, readings).filter(index.opensPhrase) : [];
    for (let next = at + 1; openings.length > 0; next++) {
      const word = words[next];
      const joint = word && jointOf(word.gap);
      if (!word || !joint) break;
      const forms = inPhrase(next, byRules(next));
      const keys = openings.flatMap((opening) => forms.map((form) => opening + joint + form));
      const entry = index.entryOf(keys);
      if (entry !== undefined) found = { start: words[at]?.start ?? 0, end: word.end, entry };
      openings = keys.filter(index.opensPhrase);
    }
    return found;
  }

  return (at) => {
    const word = words[at];
    if (!word) return null;
    const readings = byRules(at);
    const phrase = phraseAt(at, readings);
    if (phrase) return phrase;
    // Rules are far quicker than a lexicon, so they say which words are worth asking it about.
    if (inflection && index.entryOf(readings) === undefined) return null;
    const keys = isName(words, at, language)
      ? readings.map(capitalise)
      : (byLexicon(at) ?? readings);
    const entry = index.entryOf(keys);
    return entry === undefined ? null : { start: word.start, end: word.end, entry };
  };
}
