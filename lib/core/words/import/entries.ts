import type { CodedText } from '@/lib/i18n/coded-text';
import { coded } from '@/lib/i18n/english';
import { WORD_LIMITS } from '../../word';
import { shareOf } from './column-contents';
import { BULLET, commonest, holdsSeparator } from './dialect';
import type { LanguageClues } from './language-clues';
import type { Row } from './rows';

/** A row with the lines that continue it, or one that is no entry, with the reason. */
export interface Entry extends Row {
  leftOut?: CodedText;
}

const DIRECTIVE = /^("?sep=.|#[a-z ]+:\S)/i;
const COMMENT = /^\s*(#|\/\/)/;
const isLone = ({ cells }: Row): boolean => cells.filter(Boolean).length === 1;
const isBulleted = ({ text }: Row): boolean => BULLET.test(text);
const isIndented = ({ text }: Row): boolean => /^( {2}|\t)/.test(text);

/** A heading such as "#,Word,Meaning" is no comment, and nor is a row under it. */
function isComment(row: Row): boolean {
  return COMMENT.test(row.text) && !(row.cells.length > 2 && /^#\d*$/.test(row.cells[0] ?? ''));
}

function blocksOf(rows: Row[]): Row[][] {
  const blocks: Row[][] = [];
  for (const row of rows) {
    if (row.isAfterBlank || blocks.length === 0) blocks.push([]);
    blocks.at(-1)?.push(row);
  }
  return blocks;
}

/** Where a word and its meaning have a line each: how an entry is known to begin. */
function findStacking(rows: Row[], clues: LanguageClues): 'blocks' | 'pairs' | null {
  if (rows.length < 4 || shareOf(rows, (row) => row.cells.length === 1) < 0.6) return null;
  const apart = (pairs: Row[][]): number =>
    Math.abs(
      pairs.reduce(
        (sum, [one, other]) => sum + clues.side(one?.text ?? '') - clues.side(other?.text ?? ''),
        0,
      ),
    ) / pairs.length;
  const blocks = blocksOf(rows);
  const size = commonest(blocks.map(({ length }) => length)) ?? 0;
  if (blocks.length > 1 && size > 1 && size < 5 && apart(blocks) > 0.3) return 'blocks';
  const pairs = rows.flatMap((_, at) => (at % 2 === 1 ? [rows.slice(at - 1, at + 1)] : []));
  return apart(pairs) > 0.6 ? 'pairs' : null;
}

/** Gathers rows into entries, by the habits that the `sample` of first rows shows. */
export function* readEntries(
  rows: Iterable<Row>,
  sample: Row[],
  clues: LanguageClues,
): Generator<Entry> {
  const body = sample.filter((row) => !DIRECTIVE.test(row.text) && !isComment(row));
  const stacking = findStacking(body, clues);
  const pairs = body.filter((row) => !isLone(row) && !(isIndented(row) && isBulleted(row)));
  const isPaired = pairs.length >= body.length / 4;
  const hasBullets = shareOf(pairs, isBulleted) > 0.5;
  const hasBorders = shareOf(pairs, ({ text }) => text.startsWith('|')) > 0.5;
  const blocks = blocksOf(body);
  // Blank lines part the cards, so a card may run over several lines.
  const isSpaced =
    blocks.length > 1 &&
    shareOf(blocks, (block) => block.findLastIndex((row) => row.cells.length > 1) === 0) > 0.7;
  const isNested =
    hasBullets && shareOf(body, (row) => isBulleted(row) && !isIndented(row) && !isLone(row)) > 0.2;

  function isProse(row: Row): boolean {
    if (hasBorders) return !row.text.startsWith('|');
    const text = row.text.trim();
    const isLong = text.split(' ').length > 6 && /[.!?]$/.test(text);
    if (hasBullets) return !isBulleted(row) && (isLone(row) || isLong || text.endsWith(':'));
    return isPaired && isLone(row) && (/:\**$/.test(text) || (isLong && row.cells.length === 1));
  }

  /** Adds the row to the entry, if it continues it. */
  function continues(entry: Row, row: Row): boolean {
    const text = row.text.replace(BULLET, '').trim();
    if (stacking) {
      const isMore = stacking === 'blocks' ? !row.isAfterBlank : entry.cells.length === 1;
      if (isMore) entry.cells.push(text);
      return isMore;
    }
    if (isNested && isIndented(row) && !isIndented(entry)) {
      // The first line under an entry is its example, with or without a label.
      const example = /:\W/.test(row.text) && row.cells[1] ? row.cells[1] : row.cells[0];
      entry.cells[Math.min(2, entry.cells.length)] ||= example ?? '';
      return true;
    }
    // Where cards have a bare comma, one with a space after it is part of the text.
    const isText =
      row.cells.length === 1 || (isSpaced && !/,\S|\t/.test(text) && /^[^,]*,\S/.test(entry.text));
    const hasRoom = (entry.cells[1]?.length ?? 0) < 10 * WORD_LIMITS.meaning;
    const isOpen = hasRoom && entry.cells.length === 2 && isText && !row.isAfterBlank;
    const isOwn =
      entry.text.includes('\t') && clues.side(text) < 0 && clues.side(entry.cells[1] ?? '') <= 0;
    if (!isOpen || hasBullets || holdsSeparator(text.replaceAll(';', '')) || !(isSpaced || isOwn))
      return false;
    entry.cells[1] += `\n${text}`;
    return true;
  }

  const closed = (entry: Row, next?: Row): Entry => {
    const isTitle =
      isPaired &&
      !stacking &&
      isLone(entry) &&
      entry.isAfterBlank &&
      !isBulleted(entry) &&
      next &&
      !isLone(next) &&
      // Further in, it is a meaning that has lost its word.
      entry.cells.findIndex(Boolean) <= next.cells.findIndex(Boolean) &&
      !(isSpaced && next.isAfterBlank) &&
      entry.line > 1;
    return isTitle ? { ...entry, leftOut: coded('words.reason.title') } : entry;
  };

  let open: Row | undefined;
  for (const row of rows) {
    if (DIRECTIVE.test(row.text)) continue;
    if (open && !isComment(row) && continues(open, row)) continue;
    if (open) yield closed(open, row);
    open = undefined;
    if (isComment(row)) yield { ...row, leftOut: coded('words.reason.comment') };
    else if (!stacking && isProse(row)) yield { ...row, leftOut: coded('words.reason.prose') };
    else if (stacking) open = { ...row, cells: [row.text.replace(BULLET, '').trim()] };
    // Every entry has room for an example, so that one with an example has no column too many.
    else open = isNested && row.cells.length === 2 ? { ...row, cells: [...row.cells, ''] } : row;
  }
  if (open) yield open;
}
