import type { WrittenWord } from '../ports/inflection';
import { writingRulesOf } from '../text/writing-rules';

const WORD =
  /[\p{L}\p{N}](?:[\p{L}\p{M}\p{N}]|[\u00ad\u2060\p{Join_Control}]+(?=\p{L})|(?<=\p{sc=Latn}|\p{sc=Cyrl})['’](?=\p{L}))*/gu;
const PLAIN = /^[a-zA-Z\u00c0-\u00ff\u0410-\u044f\u0621-\u063a\u0641-\u064a]*$/;
const UNSEEN =
  /\p{Default_Ignorable_Code_Point}|\u0640|(?=\p{M})[\u0591-\u05c7\u064b-\u0652\u0670]/gu;
/** Books for learners mark the stress, which is no part of the spelling. */
const STRESS = /(?<=\p{sc=Cyrl})\u0301/gu;
const SENTENCE_BREAK = /[.!?…:¿¡"«»„“‘‚(—–•|\n]/;
const UNSPACED = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmr}\p{sc=Mymr}]/u;

export function isUnspaced(word: string): boolean {
  return UNSPACED.test(word);
}

export function plainSpelling(word: string): string {
  if (PLAIN.test(word)) return word;
  return word.normalize('NFKC').replace(UNSEEN, '').replace(STRESS, '').replaceAll('’', "'");
}

export function capitalise(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function isCapitalised({ text, lower }: WrittenWord): boolean {
  return text[0] !== lower[0];
}

export function isAllCapitals(word: WrittenWord): boolean {
  return isCapitalised(word) && word.text.length > 1 && word.text === word.text.toUpperCase();
}

export function lowerCase(word: string, language: string): string {
  // Only the capital I differs between languages, and asking the locale is slow.
  return /[Iİ]/.test(word) ? word.toLocaleLowerCase(language) : word.toLowerCase();
}

/** The word before this one, unless punctuation parts them. */
export function wordBefore(words: WrittenWord[], at: number): WrittenWord | undefined {
  return words[at]?.gap.trim() ? undefined : words[at - 1];
}

export function wordAfter(words: WrittenWord[], at: number): WrittenWord | undefined {
  return words[at + 1]?.gap.trim() ? undefined : words[at + 1];
}

/** In a script without spaces, a whole run of letters comes as one word. */
export function readWords(source: string, language: string): WrittenWord[] {
  const { elisions } = writingRulesOf(language);
  const words: WrittenWord[] = [];
  const add = (start: number, end: number): void => {
    const last = words.at(-1);
    const gap = source.slice(last?.end ?? 0, start);
    const text = plainSpelling(source.slice(start, end));
    const opensSentence = !last || (gap !== ' ' && SENTENCE_BREAK.test(gap));
    words.push({ start, end, text, lower: lowerCase(text, language), gap, opensSentence });
  };
  for (const { 0: word, index } of source.matchAll(WORD)) {
    const cut = elisions ? word.search(/['’]/) : -1;
    const isElided = cut > 0 && elisions?.test(word.slice(0, cut).toLowerCase());
    if (isElided) add(index, index + cut + 1);
    add(isElided ? index + cut + 1 : index, index + word.length);
  }
  return words;
}
