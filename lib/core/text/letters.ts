import { localeOf, segmenterFor } from './segmenters';
import { writingRulesOf } from './writing-rules';

/** Offsets into the untouched text. */
export interface Span {
  start: number;
  end: number;
}

/** One piece of writing at three strengths. None shows the differences that never matter. */
export interface Forms {
  exact: string;
  /** Without case. */
  lower: string;
  /** Without case or accents. */
  bare: string;
}

/** One grapheme. `unspaced` is a letter of a script that is written without spaces. */
export interface Letter extends Span, Forms {
  kind: 'spaced' | 'unspaced' | 'punctuation' | 'space';
}

const INVISIBLE = /[\p{Cf}\p{Default_Ignorable_Code_Point}\u0640]/u;
const VOWEL_POINTS = /(?=\p{M})[\u0591-\u05c7\u064b-\u0652\u0670]/gu;
const ACCENT = /[\u0300-\u036f]|[\u0653-\u0655]|\u093c/u;
const UNSPACED =
  /^[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmr}\p{sc=Mymr}ー]/u;
const LETTERS_EVERYWHERE = 'ñйїў';
const SPELLED_OUT: Record<string, string> = { ß: 'ss', œ: 'oe' };
/** Where the Arabic, Persian, Devanagari and Thai digits begin. */
const ZEROS = [0x660, 0x6f0, 0x966, 0xe50];

const STYLES: [RegExp, string][] = [
  [/[‘’‚‛ʼʹ′`׳]/g, "'"],
  [/[“”„‟«»‹›「」『』״]/g, '"'],
  [/\p{Pd}/gu, '-'],
  [/[。۔।]/g, '.'],
  [/،/g, ','],
  [/؟/g, '?'],
  [/؛/g, ';'],
];

/** Without these each character is a grapheme, and the slow segmenter can be spared. */
const CLUSTERS = /[\p{M}\p{Grapheme_Extend}\u1100-\u11ff\u{10000}-\u{10ffff}]|[\u0e33\u0eb3]/u;
const MOST_KNOWN = 5000;
/** By locale, then by grapheme. */
const knownLetters = new Map<string, Map<string, Omit<Letter, keyof Span>>>();

/** The visible graphemes of a text, each knowing where it came from. */
export function readLetters(text: string, language: string): Letter[] {
  const locale = localeOf(language);
  const { visible, offsets } = dropInvisibles(text);
  const graphemes = CLUSTERS.test(visible)
    ? Array.from(segmenterFor(locale, 'grapheme').segment(visible), ({ segment }) => segment)
    : [...visible];
  const known = knownLetters.get(locale) ?? new Map<string, Omit<Letter, keyof Span>>();
  knownLetters.set(locale, known);
  let next = 0;
  return graphemes.map((grapheme) => {
    let forms = known.get(grapheme);
    if (!forms) {
      if (known.size >= MOST_KNOWN) known.clear();
      known.set(grapheme, (forms = formsOf(grapheme, locale)));
    }
    const start = offsets?.[next] ?? next;
    next += grapheme.length;
    const { kind, exact, lower, bare } = forms;
    return { start, end: (offsets?.[next - 1] ?? next - 1) + 1, kind, exact, lower, bare };
  });
}

function formsOf(grapheme: string, locale: string): Omit<Letter, keyof Span> {
  const exact = standardise(grapheme, locale);
  const lower = exact.toLocaleLowerCase(locale).replaceAll('ς', 'σ');
  const bare = dropAccents(lower, LETTERS_EVERYWHERE + (writingRulesOf(locale).ownLetters ?? ''));
  return { kind: kindOf(exact), exact, lower, bare };
}

/** There are no `offsets` where nothing was dropped. */
function dropInvisibles(text: string): { visible: string; offsets?: number[] } {
  if (!INVISIBLE.test(text)) return { visible: text };
  let visible = '';
  let offset = 0;
  const offsets: number[] = [];
  for (const character of text) {
    if (!INVISIBLE.test(character)) {
      visible += character;
      for (let unit = 0; unit < character.length; unit++) offsets.push(offset + unit);
    }
    offset += character.length;
  }
  return { visible, offsets };
}

function standardise(grapheme: string, locale: string): string {
  // NFKC would turn an acute accent typed as an apostrophe into a space.
  const plain = grapheme.replace('´', "'").normalize('NFKC').replace(VOWEL_POINTS, '');
  return [...STYLES, ...(writingRulesOf(locale).sameSigns ?? [])]
    .reduce((text, [style, standard]) => text.replace(style, standard), plain)
    .replace(/\p{Nd}/gu, westernDigit);
}

function westernDigit(digit: string): string {
  const code = digit.charCodeAt(0);
  const zero = ZEROS.find((first) => code >= first && code < first + 10);
  return zero === undefined ? digit : String(code - zero);
}

function kindOf(exact: string): Letter['kind'] {
  if (/^[\p{L}\p{N}]/u.test(exact)) return UNSPACED.test(exact) ? 'unspaced' : 'spaced';
  return /^[\p{P}\p{Sc}\p{Sm}]/u.test(exact) ? 'punctuation' : 'space';
}

function dropAccents(letter: string, ownLetters: string): string {
  const [base = '', ...marks] = letter.normalize('NFD');
  const kept = marks.filter(
    (mark) => !ACCENT.test(mark) || ownLetters.includes((base + mark).normalize('NFC')),
  );
  return ((SPELLED_OUT[base] ?? base) + kept.join('')).normalize('NFC');
}
