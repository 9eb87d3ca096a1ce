import type { Fix } from '../correction';
import { findPhrase } from '../text/find-phrase';
import { foldForSearch } from '../text/fold';
import { splitWords } from '../text/segment';

/** A word to look for, and the inflected forms that are known for it. */
interface Sought {
  word: string;
  forms?: string[];
}

export interface UseContext {
  /** The bare language code. */
  language: string;
  lemmasOf: (word: string) => string[];
}

/** People list nouns with their article, and use them with another. */
const ARTICLES: Record<string, string> = {
  es: 'el la los las un una',
  pt: 'o a os as um uma',
  it: 'il lo la l i gli le un uno una',
  fr: 'le la l les un une se s',
  de: 'der die das ein eine sich',
  nl: 'de het een zich',
  sv: 'en ett att',
  en: 'the a an to',
  el: 'ο η το',
};
const UNSPACED = ['ja', 'zh', 'th'];

function tokensOf(text: string, language: string): string[] {
  return splitWords(text.normalize('NFC'), language).flatMap(({ text: word }) =>
    word.toLocaleLowerCase(language).split(/['’]/),
  );
}

/** "el coche, el carro" and "bonito/a" are sought as "coche" and "bonito". */
function partsOf(word: string, language: string): string[] {
  const [first = ''] = word.replace(/\(.*?\)/g, '').split(/[,;/]/);
  const parts = tokensOf(first, language);
  const hasArticle = parts.length > 1 && ARTICLES[language]?.split(' ').includes(parts[0] ?? '');
  return hasArticle ? parts.slice(1) : parts;
}

/** In order, though not side by side: "tengo mucha hambre" uses "tener hambre". */
function holdsAll(
  tokens: string[],
  parts: string[],
  fits: (token: string, part: string) => boolean,
): boolean {
  let next = 0;
  for (const token of tokens) {
    const part = parts[next];
    if (part !== undefined && fits(token, part)) next += 1;
  }
  return parts.length > 0 && next === parts.length;
}

function isFormOf(token: string, part: string, { language, lemmasOf }: UseContext): boolean {
  if (token === part) return true;
  // A Korean noun is written together with its particle.
  if (language === 'ko') return part.length > 1 && token.startsWith(part);
  const plainVerb = language === 'es' ? part.replace(/(?<=[aeií]r)se$/, '') : part;
  return lemmasOf(token).some((lemma) => lemma === part || lemma === plainVerb);
}

/** Whether the text certainly has the word, in any form that can be traced to it. */
export function usesWord(text: string, { word, forms = [] }: Sought, context: UseContext): boolean {
  const { language } = context;
  if ([word, ...forms].some((form) => findPhrase(text, form, language).length > 0)) return true;
  return holdsAll(tokensOf(text, language), partsOf(word, language), (token, part) =>
    isFormOf(token, part, context),
  );
}

/** What is left of a word in most of its forms. */
function stemOf(part: string, language: string): string {
  if (language === 'ko') return foldForSearch(part.replace(/(?<=.)다$/, '')).slice(0, 5);
  const letters = skeletonOf(part);
  return letters.slice(0, Math.max(3, letters.length - 3));
}

/** Arabic and Hebrew inflect inside the word, with letters that stand for vowels. */
function skeletonOf(word: string): string {
  return foldForSearch(word).replace(/[اويىةויה]/g, '');
}

/** Whether the text has something that looks like a form of the word: enough to believe a model. */
export function mayUseWord(text: string, { word }: Sought, context: UseContext): boolean {
  const { language, lemmasOf } = context;
  if (UNSPACED.includes(language)) {
    const kanji = word.match(/\p{sc=Han}/gu);
    if (kanji) return holdsAll([...text], kanji, (a, b) => a === b);
    return language === 'ja' && word.length > 2 && text.includes(word.slice(0, -1));
  }
  return holdsAll(tokensOf(text, language), partsOf(word, language), (token, part) => {
    // Where a dictionary knows the word, it has the last say.
    if (lemmasOf(token).length > 0) return isFormOf(token, part, context);
    const stem = stemOf(part, language);
    return stem.length > 1 ? skeletonOf(token).includes(stem) : token === part;
  });
}

/** A misspelt or misformed word was still reached for; an English one that had to be replaced was not. */
export function attemptsWord(fix: Fix, sought: Sought, context: UseContext): boolean {
  const unaided = { ...context, lemmasOf: () => [] };
  return (
    usesWord(fix.corrected, sought, context) &&
    [sought, { word: fix.corrected }].some((like) => mayUseWord(fix.original, like, unaided))
  );
}

/** Whether the text is nothing but three or more of the words, as they are listed. */
export function isBareList(text: string, words: readonly Sought[]): boolean {
  const listed = new Set(words.map(({ word }) => foldForSearch(word)));
  const typed = foldForSearch(text)
    .split(/[\s\p{P}]+/u)
    .filter(Boolean);
  return typed.length >= 3 && typed.every((word) => listed.has(word));
}
