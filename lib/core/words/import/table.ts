import { guessLayout, languageColumns, type ColumnEvidence } from './columns';
import { commonest } from './dialect';
import type { Entry } from './entries';
import { isHeadingRow, readHeading, type Heading } from './headings';
import type { LanguageClues } from './language-clues';
import { plainText } from './markup';
import type { Layout } from './roles';
import { isLearntFirst } from './row-language';

/** What the first entries of a list say about all of it. */
export interface Table {
  /** How many entries stand above the headings, or above the first word. */
  titles: number;
  headings: string[] | null;
  /** The first entries' cells, below any headings. */
  sample: string[][];
  layout: Layout;
  /** Aparte's own export, in which what looks like markup or another language is meant. */
  isExact: boolean;
}

const HEADING_WITHIN_ROWS = 10;
const isLone = (cells: string[]): boolean => cells.filter(Boolean).length === 1;

/** With no headings, lone cells above a list in which nearly every word has a meaning are its title. */
function countTitles(rows: string[][]): number {
  const first = rows.findIndex((cells) => !isLone(cells));
  const lone = rows.slice(first).filter(isLone).length;
  const isCloze = rows[0]?.some((cell) => cell.includes('{{c'));
  return first > 0 && first <= 3 && !isCloze && lone <= (rows.length - first) / 10 ? first : 0;
}

/** What Anki's opening lines say of the columns. A deck's name may give its language. */
function ankiHeadings(opening: string, rows: string[][], clues: LanguageClues): (Heading | null)[] {
  const names = /^#columns:(.*)/m.exec(opening)?.[1]?.split(/[\t;,|]/) ?? [];
  const headings = names.map((name) => readHeading(name, clues));
  for (const [, name, number] of opening.matchAll(/^#(\w+) column:(\d\d?)\b/gm)) {
    const at = Number(number) - 1;
    const isLanguage =
      name === 'deck' && rows.some((cells) => clues.mentioned(cells[at] ?? '').length > 0);
    headings[at] = { role: isLanguage ? 'language' : 'unused', byLanguage: false };
  }
  return headings;
}

/** `hasHeadings` is the learner's word on whether the first row holds headings. */
export function readTable(
  text: string,
  entries: Entry[],
  clues: LanguageClues,
  hasHeadings?: boolean,
): Table {
  const opening = text.slice(0, 1000);
  const isAnki = /^#(separator|html):/m.test(opening);
  const rows = entries.map(({ cells }) => cells);
  const isTable = rows.some((cells) => !isLone(cells));
  const firstFull = rows.findIndex((cells) => !isTable || !isLone(cells));
  const width = commonest(rows.map((cells) => cells.filter(Boolean).length)) ?? 0;
  // Only a title, which is narrower than the table, can stand above the headings.
  const firstWide = rows.findIndex((cells) => cells.filter(Boolean).length >= width);
  const found = rows
    .slice(
      0,
      isAnki
        ? 0
        : Math.min(HEADING_WITHIN_ROWS, Math.max(firstFull, firstWide) + (isTable ? 2 : 1)),
    )
    .findIndex(
      (cells, at) =>
        at >= firstFull && isHeadingRow(cells.map(plainText), rows.slice(at + 1), clues),
    );
  const headingAt = hasHeadings === false ? -1 : hasHeadings && found < 0 ? firstFull : found;
  const headings = rows[headingAt] ?? null;
  const titles = headings ? headingAt : isAnki ? 0 : countTitles(rows);
  const sample = rows.slice(titles).filter((cells) => cells.join() !== headings?.join());

  const evidence: ColumnEvidence = {
    rows: sample,
    headings:
      headings?.map((cell) => readHeading(plainText(cell), clues)) ??
      ankiHeadings(opening, sample, clues),
    hasHeadingRow: headings !== null,
  };
  const languages = languageColumns(evidence, clues);
  const orderOf = (cells: string[]): boolean | undefined => isLearntFirst(cells, languages, clues);
  const isWordFirst = commonest(sample.flatMap((cells) => orderOf(cells) ?? []));
  const usual = sample.filter((cells) => orderOf(cells) === isWordFirst);
  return {
    titles,
    headings,
    sample,
    layout: guessLayout({ ...evidence, rows: usual, isWordFirst }, languages, clues),
    isExact: ['dictionary_form', 'saved_at'].every((name) => headings?.includes(name)),
  };
}

/** The layout that a row of headings gives a further table, if it names the two languages. */
export function laterLayout(cells: string[], clues: LanguageClues): Layout | null {
  if (!cells.some((cell) => cell.length < 20 && clues.named(cell) === clues.learning)) return null;
  const headings = cells.map((cell) => readHeading(plainText(cell), clues));
  const names = (role: string): boolean =>
    headings.some((each) => each?.byLanguage && each.role === role);
  const isAllHeadings = cells.every((cell, at) => cell === '' || headings[at]);
  if (!isAllHeadings || !names('word') || !names('meaning')) return null;
  return headings.map((each) => (!each || each.role === 'unused' ? null : each.role));
}
