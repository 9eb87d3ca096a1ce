import type { Row } from './rows';

const HEADING_WITHIN_ROWS = 5;

/** Where each table begins, in a row that has the same headings more than once. */
function startsIn({ cells }: Row): number[] {
  const [first, second] = cells;
  if (!first || !second || first === second) return [];
  return [...cells.keys()].filter((at) => cells[at] === first && cells[at + 1] === second);
}

/** Tables that stand side by side on a sheet, as one table. `sample` is the sheet's first rows. */
export function* asOneTable(rows: Iterable<Row>, sample: Row[]): Generator<Row> {
  const starts = sample
    .slice(0, HEADING_WITHIN_ROWS)
    .map(startsIn)
    .find(({ length }) => length > 1);
  if (!starts) return yield* rows;
  for (const row of rows) {
    for (const [table, start] of starts.entries()) {
      const cells = row.cells.slice(start, starts[table + 1]);
      while (cells.at(-1) === '') cells.pop();
      if (cells.length > 0) yield { ...row, cells };
    }
  }
}
