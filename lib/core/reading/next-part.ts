import { splitSentences } from '../text/segment';
import { estimateTokens } from '../usage';

/** No script has more characters than this to a token. */
const CHARACTERS_A_TOKEN = 5;

/** Where the part of a text that begins at `from` ends: after a paragraph if it can, or else a sentence. */
export function endOfPart(text: string, from: number, budget: number, language: string): number {
  const ahead = text.slice(from, from + budget * CHARACTERS_A_TOKEN);
  const fits = (end: number): boolean => estimateTokens(ahead.slice(0, end)) <= budget;
  if (from + ahead.length === text.length && fits(ahead.length)) return text.length;

  // A heading alone is no part, so each kind of ending has to fill a good share of one.
  const isGood = (end: number): boolean =>
    fits(end) && estimateTokens(ahead.slice(0, end)) > budget / 2;
  const after = (pattern: RegExp): number[] =>
    [...ahead.matchAll(pattern)].map(({ index }) => index + 1);
  const sentences = splitSentences(ahead, language).map(({ start }) => start);
  const end = after(/(?<=\p{STerm}\P{L}{0,2})\n/gu).findLast(isGood) ?? sentences.findLast(isGood);
  return from + (end ?? after(/\s/g).findLast(isGood) ?? Math.min(budget, ahead.length));
}
