import Papa from 'papaparse';
import type { CodedText } from '@/lib/i18n/coded-text';
import { coded } from '@/lib/i18n/english';
import { BULLET, splitTyped, withShortGaps, type Dialect } from './dialect';

export interface Row {
  /** Where it starts in the text, counted from 1. */
  line: number;
  text: string;
  cells: string[];
  fault: CodedText | null;
  isAfterBlank: boolean;
}
type RawRow = Omit<Row, 'isAfterBlank'>;

/** Also a code fence, which comes along with a list copied from a chatbot. */
const RULED_LINE = /^([-=_:+*]*|```\w*)$/;
/** A list is read this many characters at a time, so that a long one can be paused. */
const BLOCK_LENGTH = 16_000;

export const countLines = (text: string): number => text.split('\n').length;

export function withPlainBreaks(text: string): string {
  return text.replace(/\r+\n?|[\u2028\u2029]/g, '\n');
}

export function widthOf({ cells }: Pick<Row, 'cells'>): number {
  return cells.findLastIndex((cell) => cell !== '') + 1;
}

function* cardRows(text: string, between: RegExp, gap: RegExp): Generator<RawRow> {
  let line = 1;
  let card: RawRow | undefined;
  // The semicolon of an entity parts nothing.
  const edge = new RegExp(`(?<!&#?\\w{2,8})(?:${between.source})`);
  for (const piece of text.split(edge)) {
    const cells = splitTyped(piece, gap, 2);
    if (card && cells.length === 1) card.cells[1] += `\n${piece}`;
    else {
      if (card) yield card;
      card = { line, text: piece.trim(), cells: [cells[0] ?? '', cells[1] ?? ''], fault: null };
    }
    line += countLines(piece) - 1;
  }
  if (card) yield card;
}

function tableRows(block: string, dialect: Dialect & { kind: 'table' }, first: number): RawRow[] {
  const { delimiter, isTight, width } = dialect;
  const edge = `[${delimiter.replace(/\W/, '\\$&')}]`;
  // Papa Parse takes a quote for text once a space stands before it.
  const padded = new RegExp(`(^|${edge}) *("(?:[^"]|"")*") *(?=${edge}|$)`, 'gm');
  const text = block.replace(padded, '$1$2');
  const rows: RawRow[] = [];
  let start = 0;
  let line = first;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step({ data: [head = '', ...rest], errors, meta }) {
      const source = text.slice(start, meta.cursor);
      const fault = errors.length > 0 ? coded('words.reason.openQuote') : null;
      const cells = [source.startsWith('"') ? head : head.replace(BULLET, ''), ...rest];
      // Where no separator has a space after it, one that has is part of the text.
      const mayJoin = isTight && /[,;]/.test(delimiter);
      for (let at = cells.length - 1; mayJoin && at > 0 && cells.length > width; at -= 1) {
        if (!cells[at]?.startsWith(' ')) continue;
        cells.splice(at - 1, 2, cells.slice(at - 1, at + 1).join(delimiter));
      }
      rows.push({ line, text: source.split('\n', 1).join(), cells, fault });
      line += countLines(source) - 1;
      start = meta.cursor;
    },
  });
  return rows;
}

function* rawRows(text: string, dialect: Dialect): Generator<RawRow> {
  if (dialect.kind === 'cards') return yield* cardRows(text, dialect.between, dialect.gap);
  let length = BLOCK_LENGTH;
  for (let start = 0, line = 1; start < text.length;) {
    const end = text.indexOf('\n', start + length) + 1 || text.length;
    const block = text.slice(start, end).replace(/\n$/, '');
    const rows =
      dialect.kind === 'table'
        ? tableRows(block, dialect, line)
        : block.split('\n').map((typed, at) => ({
            line: line + at,
            text: typed,
            cells: splitTyped(typed, dialect.gap, dialect.width),
            fault: null,
          }));
    // The block may have ended inside a quoted cell.
    if (rows.at(-1)?.fault && end < text.length) {
      length *= 2;
      continue;
    }
    yield* rows;
    [start, length] = [end, BLOCK_LENGTH];
    line += countLines(block);
  }
}

/** The rows of a table or of a typed list, without the blank ones and the ruled lines. */
export function* readRows(source: string, dialect: Dialect): Generator<Row> {
  let isAfterBlank = true;
  const text = withShortGaps(withPlainBreaks(source)).replace(/\ufeff|\u200b/g, '');
  for (const row of rawRows(text, dialect)) {
    const cells = row.cells.map((cell) => cell.replace(/[^\P{Cc}\n]/gu, ' ').trim());
    const isBlank = RULED_LINE.test(cells.join(''));
    if (!isBlank) yield { ...row, cells, isAfterBlank };
    isAfterBlank = isBlank;
  }
}
