import type { Ending, Run, WrittenWord } from '../ports/inflection';
import type { Span } from '../text/letters';
import { segmenterFor } from '../text/segmenters';
import { lazily } from './form-tables';
import type { FormsContext } from './forms-context';
import type { Found, KeyIndex } from './key-index';
import { plainSpelling } from './written-words';

/** Half-width kana carry their voicing as a letter of its own. */
const LETTER = /.[\p{M}\uff9e\uff9f]*/gsu;

interface PlacedRun extends Run {
  /** Where an offset of the run lies in the untouched text. */
  place(offset: number): number;
}

function readRun(source: string, word: WrittenWord, language: string): PlacedRun {
  const written = source.slice(word.start, word.end);
  let text = written.toLowerCase();
  let offsets: number[] | null = null;
  if (written !== word.text || text.length !== written.length) {
    [text, offsets] = ['', []];
    for (const { 0: letter, index } of written.matchAll(LETTER)) {
      text += plainSpelling(letter).toLowerCase();
      while (offsets.length < text.length) offsets.push(index);
    }
  }
  // Segmenting is the slow part, and a run with no saved word in it needs none.
  const edges = lazily(() => {
    const segments = segmenterFor(language, 'word').segment(text);
    return new Set([...Array.from(segments, ({ index }) => index), text.length]);
  });
  return {
    text,
    get edges() {
      return edges();
    },
    place: (offset) => word.start + (offsets ? (offsets[offset] ?? written.length) : offset),
  };
}

/** The saved words in one run of letters. */
export function findInRun<Entry>(
  source: string,
  word: WrittenWord,
  index: KeyIndex<Entry>,
  { language, inflection }: FormsContext,
): Found<Entry>[] {
  const run = readRun(source, word, language);
  const { text } = run;
  const rules = inflection?.unspaced;
  const endings: Ending[][] = [];

  function longestAt(start: number): Found<Entry> | null {
    let best = null as Found<Entry> | null;
    const offer = (key: string, end: number, stemEnd: number | null): void => {
      const isBetter = !best || end > best.end || (end === best.end && stemEnd === null);
      const entry = isBetter ? index.entryOf([key]) : undefined;
      if (entry === undefined) return;
      const isWhole = rules
        ? rules.isWhole(run, { start, end }, stemEnd)
        : run.edges.has(start) && run.edges.has(end);
      if (isWhole) best = { start, end, entry };
    };
    // The longest stem first, as it leaves the least to rules. An irregular word may have none.
    const last = Math.min(text.length, start + index.longestFrom(text.charAt(start)));
    for (let at = last; at >= start; at--) {
      const stem = text.slice(start, at);
      if (stem) offer(stem, at, null);
      if (!rules) continue;
      for (const { end, listed } of (endings[at] ??= rules.endingsAt(text, at))) {
        offer(stem + listed, end, at);
      }
    }
    return best;
  }

  const found: Found<Entry>[] = [];
  for (let start = 0; start < text.length;) {
    const match = longestAt(start);
    if (match) found.push({ ...match, start: run.place(start), end: run.place(match.end) });
    start = match?.end ?? start + 1;
  }
  return found;
}

export function wordInRun(
  source: string,
  word: WrittenWord,
  offset: number,
  { language, inflection }: FormsContext,
): Span | null {
  const run = readRun(source, word, language);
  const edges = [...run.edges];
  for (let start = 0; start < run.text.length;) {
    const end =
      inflection?.unspaced?.endOfWord(run, start) ??
      edges.find((edge) => edge > start) ??
      run.text.length;
    if (offset < run.place(end) || end === run.text.length) {
      return { start: run.place(start), end: run.place(end) };
    }
    start = end;
  }
  return null;
}
