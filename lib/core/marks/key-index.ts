import type { Span } from '../text/letters';
import { GUESSED } from './word-keys';

export interface Found<Entry> extends Span {
  entry: Entry;
}

export interface KeyIndex<Entry> {
  /** The entry of the first of these keys that has one. An entry's own key beats a guessed one. */
  entryOf(keys: readonly string[]): Entry | undefined;
  hasPhrases: boolean;
  /** Whether some phrase goes on after these words. */
  opensPhrase(words: string): boolean;
  /** The length of the longest key that starts with a letter. */
  longestFrom(letter: string): number;
}

export function indexKeys<Entry>(index: ReadonlyMap<string, Entry>): KeyIndex<Entry> {
  const openings = new Set<string>();
  const longest = new Map<number, number>();
  const guessed = new Map<string, Entry>();
  index.forEach((entry, stored) => {
    const key = stored.startsWith(GUESSED) ? stored.slice(GUESSED.length) : stored;
    if (key !== stored) guessed.set(key, entry);
    const letter = key.charCodeAt(0);
    if (key.length > (longest.get(letter) ?? 0)) longest.set(letter, key.length);
    for (let at = key.indexOf(' '); at > 0; at = key.indexOf(' ', at + 1)) {
      openings.add(key.slice(0, key[at - 1] === ',' ? at - 1 : at));
    }
  });
  return {
    entryOf(keys) {
      for (const key of keys) {
        const entry = index.get(key);
        if (entry !== undefined) return entry;
      }
      const key = keys.find((each) => guessed.has(each));
      return key === undefined ? undefined : guessed.get(key);
    },
    hasPhrases: openings.size > 0,
    opensPhrase: (words) => openings.has(words),
    longestFrom: (letter) => longest.get(letter.charCodeAt(0)) ?? 0,
  };
}
