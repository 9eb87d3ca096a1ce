const parsed = new Map<string, ReadonlySet<string>>();

/**
 * A list is a constant string of words, split on first use, so that loading the worker costs
 * nothing. Lines that start with # are comments.
 */
export function wordsIn(list: string): ReadonlySet<string> {
  let words = parsed.get(list);
  if (!words) {
    words = new Set(list.replace(/^#.*$/gm, '').match(/\S+/g));
    parsed.set(list, words);
  }
  return words;
}

export function isIn(word: string, list: string): boolean {
  return wordsIn(list).has(word);
}

/** Looks `word` up in a list of `key:value` pairs, where an underscore stands for a space. */
export function lookUp(word: string, pairs: string): string | undefined {
  for (const pair of wordsIn(pairs)) {
    if (pair[word.length] === ':' && pair.startsWith(word)) {
      return pair.slice(word.length + 1).replaceAll('_', ' ');
    }
  }
  return undefined;
}
