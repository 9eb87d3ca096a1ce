import { WORD_LISTS } from '../../languages/tables/words';
import { localeOf } from './segmenters';
import { isUnspaced, readWording, startsSentence, type Word } from './wording';

type Verdict = 'yes' | 'no' | 'unsure';

const QUOTED =
  /"[^"]*"|“[^“”]*”|„[^“”]*[“”]|«[^»]*»|「[^」]*」|(?<!\p{L})['‘][^'‘’]*['’](?!\p{L})/gu;
const ADDRESS = /(?:https?:\/\/|www\.)[!-~]+/g;
const TITLE_WORDS = /^(a|an|and|at|for|in|of|on|the|to|with)$/;
const KANA = /[\p{sc=Hira}\p{sc=Kana}]/u;
/** Locale scripts that Unicode knows by other names. */
const SCRIPT_PARTS: Record<string, string[]> = {
  Hans: ['Han'],
  Hant: ['Han'],
  Jpan: ['Han', 'Hira', 'Kana'],
  Kore: ['Hang'],
};
/** How many telling words it takes, and by how many they must lead, to call a line foreign. */
const CLEAR_LEAD = 2;
/** A Japanese line this long has kana in it. */
const MOST_KANJI_ALONE = 8;

const vocabularies = new Map<string, Set<string>>();

/** Whether a short line is in a language. Names and quotations do not count, and `no` takes clear evidence. */
export function isInLanguage(text: string, language: string): Verdict {
  const locale = localeOf(language);
  const words = tellingWords(text, locale);
  const { script: scriptName = '' } = new Intl.Locale(locale).maximize();
  const script = lettersOf(scriptName);
  if (!script) return 'unsure';
  if (/^Han[st]$/.test(scriptName) && countKana(words) * 3 > words.length) return 'no';
  const own = words.filter((word) => script.test(word.exact));
  const foreign = words.filter((word) => !script.test(word.exact));
  if (weigh(foreign) >= CLEAR_LEAD && weigh(foreign) > 2 * weigh(own)) return 'no';
  if (weigh(own) <= weigh(foreign)) return 'unsure';
  if (scriptName === 'Jpan' && countKana(words) === 0) {
    return own.length > MOST_KANJI_ALONE ? 'no' : 'unsure';
  }
  return byFunctionWords(own, locale, script);
}

function tellingWords(text: string, locale: string): Word[] {
  const plain = text.replace(ADDRESS, ' ');
  const unquoted = plain.replace(QUOTED, ' ');
  // A line that is all quotation is judged by what it quotes.
  const wording = readWording(/\p{L}/u.test(unquoted) ? unquoted : plain, locale);
  const isName = (index: number): boolean =>
    /^(?!I(?:'|$))\p{Lu}/u.test(wording.words[index]?.exact ?? '') &&
    !startsSentence(wording, index);
  // The small words of a title lie between names: The Lord of the Rings.
  const isInTitle = (index: number): boolean =>
    TITLE_WORDS.test(wording.words[index]?.exact ?? '') &&
    (isName(index - 1) || isName(index - 2)) &&
    (isName(index + 1) || isName(index + 2));
  return wording.words.filter(
    (word, index) => /^\p{L}/u.test(word.exact) && !isName(index) && !isInTitle(index),
  );
}

export function lettersOf(script: string): RegExp | undefined {
  if (!script) return undefined;
  const classes = (SCRIPT_PARTS[script] ?? [script]).map((name) => `\\p{scx=${name}}`);
  try {
    return new RegExp(`^[${classes.join('')}]`, 'u');
  } catch {
    // A script that this engine's Unicode tables lack.
    return undefined;
  }
}

/** In words, taking two characters of a script without spaces for one. */
function weigh(words: Word[]): number {
  return words.reduce((sum, word) => sum + (isUnspaced(word) ? 0.5 : 1), 0);
}

function countKana(words: Word[]): number {
  return words.filter((word) => KANA.test(word.exact)).length;
}

function byFunctionWords(words: Word[], locale: string, script: RegExp): Verdict {
  const rivals = Object.entries(WORD_LISTS)
    .filter(([rival, { functionWords = '' }]) => rival !== locale && script.test(functionWords))
    .map(([rival]) => rival);
  if (rivals.length === 0) return 'yes';
  const count = (language: string): number =>
    new Set(words.map(({ lower }) => lower).filter((word) => vocabularyOf(language).has(word)))
      .size;
  // With no list of its own, a language is easily taken for a neighbour; only English stands out.
  if (!WORD_LISTS[locale]?.functionWords) {
    return count('en') > CLEAR_LEAD && count('en') * 2 >= words.length ? 'no' : 'unsure';
  }
  const own = count(locale);
  const best = Math.max(...rivals.map(count));
  if (best >= own + CLEAR_LEAD && best > own * 1.5 && best * 4 >= words.length) return 'no';
  return own > best ? 'yes' : 'unsure';
}

function vocabularyOf(language: string): Set<string> {
  const vocabulary =
    vocabularies.get(language) ?? new Set(WORD_LISTS[language]?.functionWords?.split(/\s+/));
  vocabularies.set(language, vocabulary);
  return vocabulary;
}
