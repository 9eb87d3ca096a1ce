import { foldForSearch } from '../../text/fold';
import type { LanguageClues } from './language-clues';
import type { Role } from './roles';

/** `unused` is known to hold nothing for Aparte. `byLanguage`: it names its language. */
export interface Heading {
  role: Role | 'unused';
  byLanguage: boolean;
}

/** In a heading of several words, the one that stands earliest here decides. */
const HEADINGS: [Heading['role'], string][] = [
  [
    'unused',
    'id, author, timestamp, guid, tag, deck, date, added, created, saved at, status, level, lesson, chapter, unit, category, topic, audio, image, picture, frequency, rank, note type, notetype, comment, fecha, datum, lektion, дата',
  ],
  ['pageUrl', 'url, page url, link'],
  ['pageTitle', 'page, page title, title, book'],
  ['language', 'language, lang, idioma, lengua, langue, sprache, lingua, язык'],
  [
    'sentence',
    'sentence, example, context, usage, subtitle, frase, ejemplo, oracion, contexto, exemple, beispiel, beispielsatz, satz, esempio, exemplo, voorbeeld, przykład, пример, контекст, приклад, 例文, 例句, 예문',
  ],
  [
    'note',
    'note, gender, article, plural, reading, pronunciation, transcription, transliteration, romanization, romanisation, romaji, furigana, hiragana, ipa, pinyin, zhuyin, kana, part of speech, pos, type, class, nota, genero, genre, genus, artikel, wortart, notiz, транскрипция, 読み, 読み方, 拼音',
  ],
  ['lemma', 'lemma, dictionary form, base form, headword, stem, parent'],
  [
    'meaning',
    'meaning, translation, translated, definition, back, answer, gloss, glossary, hint, significado, traduccion, definicion, traduction, sens, signification, bedeutung, ubersetzung, ruckseite, significato, traduzione, traducao, vertaling, betekenis, tłumaczenie, znaczenie, anlam, перевод, значение, переклад, 意味, 訳, 意思, 释义, 翻译, 뜻, 의미',
  ],
  [
    'word',
    'word, term, front, question, vocabulary, vocab, expression, phrase, original, search text, noun, verb, infinitive, infinitiv, infinitif, infinitivo, kanji, hanzi, character, simplified, hangul, palabra, termino, mot, terme, wort, vokabel, begriff, vorderseite, parola, palavra, woord, słowo, kelime, слово, 単語, 单词, 词语, 汉字, 漢字, 단어',
  ],
];

const plain = (heading: string): string =>
  foldForSearch(heading.replace(/(?<=\p{Ll})(?=\p{Lu})|(?=language)/gu, ' '))
    .replace(/[^\p{L}\p{M}]+/gu, ' ')
    .trim();
const singular = (text: string): string => ` ${text} `.replace(/s /g, ' ');
const NAMES = HEADINGS.map(
  ([role, names]) => [role, names.split(', ').map((name) => singular(plain(name)))] as const,
);
const MOST_WORDS = 4;

export function readHeading(cell: string, clues: LanguageClues): Heading | null {
  const text = plain(cell);
  if (text.split(' ').length > MOST_WORDS || /[.!?]$/.test(cell)) return null;
  const padded = singular(text);
  const roles = NAMES.filter(([, names]) => names.some((name) => padded.includes(name))).map(
    ([role]) => role,
  );
  const language = clues.named(cell) ?? clues.mentioned(cell)[0];
  const [role] = roles;
  const isOwn = language === undefined ? roles.includes('meaning') : language !== clues.learning;
  // The translation of an example, or the language of a meaning.
  if (isOwn && (role === 'sentence' || role === 'language')) {
    return { role: 'unused', byLanguage: false };
  }
  if (language && (!role || role === 'word' || role === 'meaning')) {
    const isThird = isOwn && ![clues.own, 'en'].includes(language);
    if (isThird) return /^\w\w$/.test(cell) ? null : { role: 'unused', byLanguage: true };
    const isDefinition = role === 'meaning' && /defini/.test(text);
    return { role: isOwn || isDefinition ? 'meaning' : 'word', byLanguage: true };
  }
  return role ? { role, byLanguage: false } : null;
}

/** Whether `cells` name the columns of the rows `below`. */
export function isHeadingRow(cells: string[], below: string[][], clues: LanguageClues): boolean {
  const found = cells.map((cell) => readHeading(cell, clues));
  const others = below.filter((row) => row.join() !== cells.join());
  if (cells.length === 1) {
    return found[0]?.role === 'word' && !/\s/.test(cells[0] ?? '') && !others[0]?.[1];
  }
  const roles = found.flatMap((heading, at) => {
    if (!heading) return [];
    const column = others.flatMap((row) => row[at] || []);
    // A tag that comes again, or a language above other languages, is a value.
    const isValue = heading.byLanguage
      ? column.filter((cell) => clues.named(cell)).length > column.length * 0.8 &&
        (cells.length > 2 || column.includes(cells[at] ?? ''))
      : column.filter((cell) => cell === cells[at]).length > column.length / 4;
    const isAlone = others.length === 0 && heading.byLanguage && cells.length > 2;
    return isAlone || (isValue && column.length > 0) ? [] : [heading.role];
  });
  // "palabra, word" names one column twice, so it is an entry.
  const isTwoSided = new Set(roles).size >= 2 && roles.length >= cells.filter(Boolean).length / 3;
  return (
    isTwoSided || /^(\D+?) ?[1a],\1 ?[2b](,|$)|^(source|from),(target|to)$/i.test(cells.join())
  );
}
