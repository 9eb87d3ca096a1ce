import type { WrittenWord } from '../ports/inflection';
import type { Lexicon } from '../ports/lexicon';
import { isAllCapitals } from './written-words';

/** Reading in place is slow, so a text is read in pieces, and only those that are asked about. */
const MOST_WORDS_EACH_WAY = 5;

/** What each word of a text can be among its neighbours. */
export function lemmasInPlace(words: WrittenWord[], lexicon: Lexicon): (at: number) => string[] {
  const known = new Map<number, string[]>();
  const isBreak = (at: number): boolean => /[.!?;:]/.test(words[at]?.gap ?? '.');

  function readAround(at: number): void {
    let [from, to] = [at, at + 1];
    while (from > 0 && !isBreak(from) && at - from < MOST_WORDS_EACH_WAY) from--;
    while (!isBreak(to) && to - at < 2 * MOST_WORDS_EACH_WAY) to++;
    // The last words of a cut sentence have lost their neighbours.
    const sureTo = isBreak(to) ? to : at + MOST_WORDS_EACH_WAY;
    const places = new Map<number, number>();
    let text = '';
    words.slice(from, to).forEach((word, offset) => {
      if (offset > 0) text += word.gap.replace(/\s+/g, ' ');
      if (from + offset >= at && from + offset < sureTo) places.set(text.length, from + offset);
      text += isAllCapitals(word) ? word.lower : word.text;
    });
    for (const { start, lemmas } of lexicon.lemmasIn(text)) {
      const place = places.get(start);
      if (place !== undefined) known.set(place, lemmas);
    }
  }

  return (at) => {
    if (!known.has(at)) readAround(at);
    return known.get(at) ?? [];
  };
}
