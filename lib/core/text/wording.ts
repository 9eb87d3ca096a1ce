import { readLetters, type Forms, type Letter, type Span } from './letters';
import { writingRulesOf } from './writing-rules';

/** A word; in scripts without spaces, one character. */
export interface Word extends Span, Forms {
  letters: Letter[];
  /** Tied to the word before by a hyphen, or by the separator in a number. */
  tie: 'hyphen' | 'number' | null;
}

/** A text as words and the punctuation around them. */
export interface Wording {
  text: string;
  words: Word[];
  /** `gaps[i]` is the punctuation before `words[i]`; one more follows the last word. */
  gaps: Letter[][];
}

export function readWording(text: string, language: string): Wording {
  const { elisions } = writingRulesOf(language);
  const letters = readLetters(text, language);
  const words: Word[] = [];
  const gaps: Letter[][] = [[]];
  let open: Word | undefined;
  letters.forEach((letter, index) => {
    const apostrophe = letter.exact === "'";
    if (open && apostrophe && elisions?.test(open.lower)) {
      append(open, letter);
      open = undefined;
    } else if (open && (apostrophe ? letters[index + 1] : letter)?.kind === 'spaced') {
      append(open, letter);
    } else if (letter.kind === 'spaced' || letter.kind === 'unspaced') {
      const { start, end, exact, lower, bare } = letter;
      const word = {
        start,
        end,
        exact,
        lower,
        bare,
        letters: [letter],
        tie: tieAt(letters, index),
      };
      words.push(word);
      gaps.push([]);
      open = letter.kind === 'spaced' ? word : undefined;
    } else {
      open = undefined;
      if (letter.kind === 'punctuation') gaps.at(-1)?.push(letter);
    }
  });
  // An en or em dash parts words where a hyphen would tie them.
  words.forEach((word, index) => {
    const mark = word.tie === 'hyphen' && gaps[index]?.[0];
    if (mark && /[–—―]/.test(text.charAt(mark.start))) word.tie = null;
  });
  return { text, words, gaps };
}

function append(word: Word, letter: Letter): void {
  word.letters.push(letter);
  word.end = letter.end;
  word.exact += letter.exact;
  word.lower += letter.lower;
  word.bare += letter.bare;
}

function tieAt(letters: Letter[], index: number): Word['tie'] {
  const mark = index < 2 ? undefined : letters[index - 1];
  if (mark?.kind !== 'punctuation') return null;
  const [before, after] = [letters[index - 2], letters[index]];
  if (before?.kind !== 'spaced' || after?.kind !== 'spaced') return null;
  if (/^\d[-.,:/]\d$/.test(before.exact + mark.exact + after.exact)) return 'number';
  return mark.exact === '-' ? 'hyphen' : null;
}

export function isUnspaced(word: Word | undefined): boolean {
  return word?.letters[0]?.kind === 'unspaced';
}

/** The punctuation before word `index`, with every kind of quotation mark alike. */
export function punctuationAt({ gaps }: Wording, index: number): string {
  return gaps[index]?.reduce((marks, { exact }) => marks + exact.replace("'", '"'), '') ?? '';
}

export function startsClause(wording: Wording, index: number): boolean {
  if (index === 0) return true;
  return !wording.words[index]?.tie && /[-,、.;:!?¡¿()]/.test(punctuationAt(wording, index));
}

export function startsSentence(wording: Wording, index: number): boolean {
  return index === 0 || /[.!?¡¿]/.test(punctuationAt(wording, index));
}

export function spell(words: readonly Forms[], form: keyof Forms, separator = ' '): string {
  return words.map((word) => word[form]).join(separator);
}

/** Whether two texts differ only in ways that never matter. */
export function isSameWriting(a: Wording, b: Wording): boolean {
  return (
    spell(a.words, 'exact') === spell(b.words, 'exact') &&
    a.gaps.every((_gap, index) => punctuationAt(a, index) === punctuationAt(b, index))
  );
}

/** Every index at which `run` occurs in `words`. Knuth–Morris–Pratt, so repeats cost no more. */
export function findRun(words: Word[], run: Word[], form: keyof Forms): number[] {
  if (run.length === 0 || run.length > words.length) return [];
  const wanted = run.map((word) => word[form]);
  /** For each length of a match, how much of it still stands when the next word does not fit. */
  const fallback = [0, 0];
  const extend = (matched: number, next: string): number => {
    while (matched > 0 && wanted[matched] !== next) matched = fallback[matched] ?? 0;
    return wanted[matched] === next ? matched + 1 : 0;
  };
  for (const next of wanted.slice(1)) fallback.push(extend(fallback.at(-1) ?? 0, next));
  const starts: number[] = [];
  let matched = 0;
  words.forEach((word, at) => {
    matched = extend(matched, word[form]);
    if (matched === run.length) starts.push(at + 1 - matched);
  });
  return starts;
}

export function lettersOf(words: Word[]): Letter[] {
  return words.flatMap(({ letters }) => letters);
}
