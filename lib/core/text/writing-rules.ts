import { WRITING_RULES } from '../../languages/tables/writing';
import { remembering } from './remembering';

/** What comparing two texts needs to know of a language. Lists are split at spaces; `_` joins a phrase. */
export interface WritingRules {
  /** Marked letters that the alphabet counts as letters of their own, not as accented ones. */
  ownLetters?: string;
  /** Signs that its writers swap freely, each with the one that stands for it. */
  sameSigns?: [RegExp, string][];
  /** Only for languages in which a sentence may go without its subject pronoun. */
  subjectPronouns?: string;
  /** The pronouns also serve as objects, so only one that opens a clause is surely a subject. */
  pronounsDoubleAsObjects?: boolean;
  /** After these a pronoun is no subject. */
  prepositions?: string;
  /** Before these a pronoun is only part of the subject: "ella y yo". */
  pronounLinks?: string;
  /** Verbs like gustar: a subject pronoun just before them is a mistake, not a matter of style. */
  invertedVerbs?: string;
  negationsBefore?: string;
  /** A closing `*` stands for any ending. */
  negationsAfter?: string;
  /** Words that merely end like a negation, in scripts without spaces. */
  notNegations?: string;
  /** Shortened words that end at their apostrophe: the l' of l'ami. */
  elisions?: RegExp;
  /** Natives themselves differ over where the spaces go. */
  looseSpacing?: boolean;
  /** Those that lead into a name or number. One that can close a sentence, like "etc.", is left out. */
  abbreviations?: string;
  /** "3." is written for "third". */
  dottedOrdinals?: boolean;
  /** A capital inside a sentence is spelling, and no sign of a name. */
  capitalisesNouns?: boolean;
  /** Words whose capital is part of their spelling, tested in lower case. */
  capitalWords?: RegExp;
  /** Segmenters split its words into particles and endings, or syllables. */
  shortWords?: boolean;
  /** Regions whose voices read its writing as another language. */
  spokenOtherwiseIn?: string;
}

/** The language of a tag, without its region or script: `es` for `es-MX`. */
export const baseLanguage = remembering(
  (tag: string): string => tag.toLowerCase().split(/[-_]/)[0] ?? '',
);

export function writingRulesOf(language: string): WritingRules {
  return WRITING_RULES[baseLanguage(language)] ?? {};
}
