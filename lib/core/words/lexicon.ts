/** What an offline dictionary knows. Only Spanish has one. */
export interface Lexicon {
  /** The dictionary forms that a word may be a form of; none for a word it does not know. */
  lemmasOf(word: string): string[];
  /** Its likeliest reading, in English. Only everyday words have a meaning. */
  describe(word: string): { lemma: string; note: string; meaning: string } | null;
}
