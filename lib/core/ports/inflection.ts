import type { Span } from '../text/letters';

/** A word of a text, less its invisible characters and vowel points. */
export interface WrittenWord extends Span {
  text: string;
  lower: string;
  /** What stands between it and the word before. */
  gap: string;
  /** Its capital, if it has one, says nothing about it. */
  opensSentence: boolean;
}

/** An ending in a text: where it stops, and what the dictionary form has in its place. */
export interface Ending {
  end: number;
  listed: string;
}

/** Letters written with no spaces, and the offsets at which `Intl` would part them. */
export interface Run {
  text: string;
  edges: ReadonlySet<number>;
}

/** For a language that inflects, but puts no spaces between its words. */
export interface UnspacedInflection {
  /** The ways to read on from a stem that ends at `at`, the likeliest first. */
  endingsAt(text: string, at: number): Ending[];
  /** Whether a match is a whole word. `stemEnd` is null if it has no ending. */
  isWhole(run: Run, span: Span, stemEnd: number | null): boolean;
  /** Where the word that starts at an edge ends, with no dictionary to ask. */
  endOfWord(run: Run, start: number): number;
}

/**
 * How a language's words change, as far as rules can tell. Rules also give words that do not
 * exist, which is harmless, since nobody has saved those. Words come in lower case unless stated.
 */
export interface Inflection {
  /** The other dictionary forms that a word may be a form of, the likeliest first. */
  lemmasOf(word: string): string[];
  /** All that a word can be among its neighbours, with itself if it can be that. */
  lemmasAt?(words: WrittenWord[], at: number): string[];
  /** Which of a lexicon's readings fit, if the word before shows it. Spares reading the clause. */
  settle?(lemmas: string[], words: WrittenWord[], at: number): string[] | null;
  /** Which of a lexicon's readings to believe, where it leaves more than one. */
  choose?(lemmas: string[], words: WrittenWord[], at: number): string[];
  /** Evens out spellings that writers swap freely. */
  fold?(word: string): string;
  /** What to look for, given an entry less its article. Keeps capitals where they are spelling. */
  headwordsOf?(entry: string, isNoun: boolean): string[];
  /** What a word saved with no dictionary form is probably a form of. A lexicon has the last say. */
  guessesFor?(headword: string, isNoun: boolean): string[];
  unspaced?: UnspacedInflection;
}
