import { webAddress } from '../../page/page-text';
import { joinMeanings, tidyWord, type NewWord } from '../../word';
import { GRAMMAR } from './column-contents';
import { gapsIn, plainText, unguarded } from './markup';
import type { Layout, Role } from './roles';

const FURIGANA = / ?([\p{sc=Han}\d々]{1,20})\[([^[\]]+)\]/gu;
const BRACKETED = /^(.+?)\s*(?:[(（[{【]([^()（）[\]{}]+)[)）\]}】]|\s(\/[^/]+\/))$/u;
const NOT_LATIN = /[^\P{L}\p{sc=Latin}]/u;

/** Parts a word from the reading or gender that stands with it. "acordarse (de)" stays whole. */
function splitNote(text: string): [word: string, note: string] {
  if (text.length > 300 || !/[)）\]}】/]/.test(text)) return [text, ''];
  const bare = text.replace(FURIGANA, '$1');
  if (bare !== text) return [bare, text.replace(FURIGANA, '$2')];
  const [, word = '', inside = '', sounds = ''] = BRACKETED.exec(text) ?? [];
  const isReading = NOT_LATIN.test(word) && (/\p{sc=Han}/u.test(word) || !NOT_LATIN.test(inside));
  const isNote = sounds || isReading || GRAMMAR.test(inside) || /\s\S+[\]}]$/.test(text);
  return word && isNote ? [word, inside || sounds] : [text, ''];
}

const PINYIN =
  '(?=\\p{L}*[āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜ])(?:(?:[zcs]h|[b-df-hj-np-tw-z])?[aeiouüà-ǜ]{1,3}(?:ng|n|r)?){1,4}';
const LEADING_READING = new RegExp(
  `^[(（[]?(${PINYIN}(?: ${PINYIN}){0,5}|[\\p{sc=Hira}\\p{sc=Kana}ー]+)[)）\\]]?[\\s,;:–-]+(?=\\p{sc=Latin})`,
  'u',
);

/** Parts the meaning of a word in characters from the pinyin or kana before it. */
function splitReading(
  word: string,
  meaning: string,
  own: string,
): [reading: string, meaning: string] {
  const [found, reading = ''] =
    (/\p{sc=Han}/u.test(word) && LEADING_READING.exec(meaning.slice(0, 60))) || [];
  // "día" and "père" could be pinyin too.
  const isSure = found && (/[^ -ÿ]/.test(reading) || (own === 'en' && /[^ -~é]/.test(reading)));
  return isSure ? [reading, meaning.slice(found.length)] : ['', meaning];
}

/** The words in a row: one, or one for each gap of a cloze note. `isExact`: it holds no markup. */
export function wordsOfRow(
  cells: string[],
  layout: Layout,
  isExact: boolean,
  own: string,
): NewWord[] {
  const raw = (role: Role): string => cells[layout.indexOf(role)] ?? '';
  const text = isExact ? unguarded : plainText;
  const all = (role: Role): string[] =>
    layout.flatMap((each, at) => (each === role && cells[at] ? text(cells[at]) : []));
  const [title, url] = [text(raw('pageTitle')), webAddress(raw('pageUrl'))];
  const lines = (role: Role): string =>
    all(role)
      .flatMap((cell) => cell.split('\n'))
      .reduce(joinMeanings, '');
  const entry: NewWord = {
    word: text(raw('word')),
    lemma: text(raw('lemma')),
    meaning: lines('meaning'),
    note: lines('note'),
    sentence: text(raw('sentence')),
    page: title || url ? { title, url } : null,
  };
  if (isExact) return [tidyWord(entry)];

  const cloze = (['word', 'meaning'] as const).find((role) => gapsIn(raw(role)).length > 0);
  if (cloze) {
    const extra = cloze === 'word' ? entry.meaning : entry.word;
    const sentence = text(raw(cloze));
    return gapsIn(raw(cloze)).map(({ hidden, hint }) =>
      tidyWord({ ...entry, word: hidden, meaning: hint || extra, sentence }),
    );
  }

  // A word that is only written in kana has nothing under "Kanji".
  const reading = all('note').find((cell) => /^[\p{sc=Hira}\p{sc=Kana}ー]+$/u.test(cell)) ?? '';
  // Below the word, a card's front may have a gender or an example.
  const [front = '', ...below] = raw('word').includes('<')
    ? entry.word.split(/\s*\n\s*/)
    : [entry.word];
  const [word, note] = splitNote(front || reading);
  const sentence = entry.sentence.replace(FURIGANA, '$1').replace(/\{([^{}]+)\}/g, '$1');
  const [sounds, meaning] = splitReading(word, entry.meaning, own);
  const notes = [note, sounds, ...all('note'), ...below].filter((each) => each !== word);
  return [tidyWord({ ...entry, word, meaning, sentence, note: notes.reduce(joinMeanings, '') })];
}
