/** What an offline dictionary knows. Only Spanish has one. */
export interface Lexicon {
  /** The dictionary forms that a word may be a form of; none for a word it does not know. */
  lemmasOf(word: string): string[];
  /** A few English words on its likeliest reading, such as "feminine noun". */
  describe(word: string): { lemma: string; note: string } | null;
}
