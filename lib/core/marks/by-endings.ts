import type { Inflection } from '../ports/inflection';
import { endingRules, formTable, oneOf, remembered } from './form-tables';
import { wordBefore } from './written-words';

type Rules = string | ((word: string) => string[]);

/** A language that inflects at the end of a word. Tables are written as `formTable` reads them. */
export interface EndingTables {
  /** Endings of nouns and adjectives, and those of verbs. */
  nominals?: Rules;
  verbs?: Rules;
  /** Whole forms, to which no ending rule applies. */
  irregularNominals?: string;
  irregularVerbs?: string;
  /** Words that only look like a form of another. */
  ownWords?: string;
  /** Words that are also a verb's form, but are taken for one only after `beforeVerbs`. */
  seldomVerbs?: string;
  /** No conjugated verb follows the first, and no noun the second. */
  beforeNouns?: string;
  beforeVerbs?: string;
  shortestStem?: number;
}

export function byEndings(
  tables: EndingTables,
): Required<Pick<Inflection, 'lemmasOf' | 'lemmasAt' | 'guessesFor'>> {
  const compile = (rules: Rules = ''): ((word: string) => string[]) =>
    typeof rules === 'string' ? endingRules(rules, tables.shortestStem) : rules;
  const [nominalsOf, verbsOf] = [compile(tables.nominals), compile(tables.verbs)];
  const irregularNominals = formTable(tables.irregularNominals ?? '');
  const irregularVerbs = formTable(tables.irregularVerbs ?? '');
  const isOwnWord = oneOf(tables.ownWords ?? '');
  const isSeldomVerb = oneOf(tables.seldomVerbs ?? '');
  const leadsToNoun = oneOf(tables.beforeNouns ?? '');
  const leadsToVerb = oneOf(tables.beforeVerbs ?? '');

  const read = remembered((word): Record<'nominals' | 'verbs', readonly string[]> => {
    const listed = { nominals: irregularNominals(word), verbs: irregularVerbs(word) };
    if (isOwnWord(word) || listed.nominals.length + listed.verbs.length > 0) return listed;
    return { nominals: nominalsOf(word), verbs: verbsOf(word) };
  });

  return {
    lemmasOf: (word) => [...read(word).nominals, ...read(word).verbs],
    lemmasAt(words, at) {
      const word = words[at]?.lower ?? '';
      const before = wordBefore(words, at)?.lower;
      const { nominals, verbs } = read(word);
      if (leadsToVerb(before) && verbs.length > 0) {
        return isSeldomVerb(word) ? [...verbs] : [word, ...verbs];
      }
      const isNominal = leadsToNoun(before) || isSeldomVerb(word);
      return [word, ...nominals, ...(isNominal ? [] : verbs)];
    },
    guessesFor(word) {
      const lemmas = [...irregularNominals(word), ...irregularVerbs(word)];
      return lemmas.length === 1 && !isSeldomVerb(word) ? lemmas : [];
    },
  };
}
