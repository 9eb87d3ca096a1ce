import { foldForSearch } from '../../text/fold';
import type { LanguageClues } from './language-clues';
import { gapsIn, plainText } from './markup';

/** What a column's cells are like. Each number but `side` is a share, from 0 to 1. */
export interface Contents {
  at: number;
  /** Folded, a cell for each row. */
  cells: string[];
  filled: number;
  /** From 1 for the language being learnt to -1 for the learner's own. */
  side: number;
  sentences: number;
  repeats: number;
  capitals: number;
  readings: number;
  /** Cells that are spelt like the learner's own language, as a transliteration is not. */
  plainness: number;
  /** `data` is numbers, dates, keys and the like. */
  kind: 'text' | 'cloze' | 'language' | 'grammar' | 'address' | 'data';
}

/** A gender or a part of speech, as dictionaries shorten them. */
export const GRAMMAR =
  /^(?:(?:[mfnv]|n[mf]|v[tir]|nt|pl|sg|adj|adv|prep|conj|pron|propn|interj|masc|fem|neut|noun|verb|adjective|adverb|preposition|conjunction|pronoun|phrase|expression|idiom|masculine|feminine|neuter|plural|sustantivo|verbo|adjetivo|nom|verbe|adjectif|substantiv|nomen|adjektiv|сущ|гл|прил)(?:[\s.,/]+|$))+$/i;
const ARTICLE = /^(?:der|die|das|el|l[aeo]s?|l['’]|il|gli|i|de|het|en|ett|[oa]s?|un[ae]?)$/;
const DATA =
  /^\P{L}*$|^\S*(?:\w[|_]\w|\|\S+\||::|\.(?:mp3|jpe?g|png|ogg)$)\S*$|^\d.*\d:\d\d|^(?:true|false|[a-c][12])$/iu;
const KEY = /^(?=.*\d)[!-~]{6,}$|^\p{L}+\.? ?\d+(?:, \d{4}.*)?$/u;
const SENTENCE = /(?:\S+ ){2}.*[.!?]["”»]?$|[。！？]$|^(?:[^\s,;]+ ){4}/;
const NUMBERED_TONES = /^(?:[a-zü:]{1,6}[1-5][\s'/-]*)+$/i;
/** Pinyin's marks, kana, or phonetic signs. */
const READING = /[āēīōūǎěǐǒǔǖǘǚǜˈˌːəɪʊʃŋ]|^[\p{sc=Hira}\p{sc=Kana}ー・\s]+$|^[/[].*[/\]]$/u;

export function shareOf<Value>(values: Value[], test: (value: Value) => unknown): number {
  return values.length === 0 ? 0 : values.filter(test).length / values.length;
}

/** "el" and "la" are also the tags of Greek and Latin. */
export function areArticles(cells: string[], clues: LanguageClues): boolean {
  return shareOf(cells, (cell) => ARTICLE.test(cell)) > 0.9 && !cells.includes(clues.learning);
}

export function readContents(rows: string[][], at: number, clues: LanguageClues): Contents {
  const raw = rows.map((cells) => cells[at] ?? '');
  const shown = raw.map((cell) => gapsIn(cell)[0]?.hidden ?? plainText(cell).slice(0, 200));
  const texts = shown.filter(Boolean);
  const share = (pattern: RegExp): number => shareOf(texts, (text) => pattern.test(text));
  const repeats = texts.length < 2 ? 0 : (texts.length - new Set(texts).size) / (texts.length - 1);
  const mayBeRomanised = !clues.inLearntScript('a');
  const tones = mayBeRomanised ? share(NUMBERED_TONES) : 0;

  function kindOf(): Contents['kind'] {
    if (shareOf(raw, (cell) => gapsIn(cell).length) > 0.5) return 'cloze';
    if (share(/^https?:\/\//) > 0.5) return 'address';
    if (repeats > 0 && areArticles(texts, clues) && !texts.every((text) => text === clues.own))
      return 'grammar';
    if (shareOf(texts, (text) => clues.named(text)) >= 0.8) return 'language';
    if (share(GRAMMAR) > 0.6) return 'grammar';
    const isData = share(DATA) > 0.66 || (share(KEY) > 0.66 && tones < 0.5);
    return isData || texts.length === 0 ? 'data' : 'text';
  }

  return {
    at,
    cells: shown.map(foldForSearch),
    filled: texts.length / Math.max(1, rows.length),
    side: texts.reduce((sum, text) => sum + clues.side(text), 0) / Math.max(1, texts.length),
    sentences: share(SENTENCE),
    capitals: share(/^\p{Lu}/u),
    repeats,
    readings: Math.max(tones, share(READING)),
    plainness: mayBeRomanised ? shareOf(texts, clues.looksOwn) : 0,
    kind: kindOf(),
  };
}

/** Whether two columns hold forms of the same words, such as a singular and its plural. */
export function areTwins(one: Contents, other: Contents): boolean {
  const stems = ({ cells }: Contents): string[] =>
    cells.map((cell) => cell.replace(/^\S{2,3} /, '').slice(0, 3));
  const others = stems(other);
  return shareOf([...stems(one).entries()], ([row, stem]) => stem && stem === others[row]) > 0.6;
}

/** How often `outer` has the word of `inner` among other words. `byStem` allows any ending. */
export function holdsShare(outer: Contents, inner: Contents, byStem = true): number {
  const pairs = inner.cells
    .map((word, row) => ({ word, text: outer.cells[row] ?? '' }))
    .filter(({ word, text }) => word && text);
  return shareOf(pairs, ({ word, text }) => {
    const last = word.split(' ').at(-1) ?? '';
    const stem = last.slice(0, Math.max(/^[ -ӿ]/.test(last) ? 3 : 1, last.length - 2));
    const isLonger = text.length > word.length * 1.5 + 1;
    return isLonger && (byStem ? text.includes(stem) : text.split(/[^\p{L}]+/u).includes(last));
  });
}
