export type CsvCell = string | number | null;

export const CSV_MIME_TYPE = 'text/csv;charset=utf-8';

/** Without it, Excel reads UTF-8 as the machine's legacy encoding. */
const BYTE_ORDER_MARK = '\ufeff';

/** Spreadsheets may trim a cell, or narrow a full-width sign, before they look for a formula. */
const FORMULA_START = /^(?:[\t\r\n]|[\s\p{Cf}]*[=+\-@＝＋－＠])/u;

function quote(cell: CsvCell): string {
  const text = String(cell ?? '');
  const guard = typeof cell === 'string' && FORMULA_START.test(text) ? "'" : '';
  return `"${guard}${text.replaceAll('"', '""')}"`;
}

/** A table that Excel and Sheets open in any script, and in which no cell can start a formula. */
export function toCsv(header: readonly string[], rows: readonly (readonly CsvCell[])[]): string {
  const lines = [header, ...rows].map((row) => `${row.map(quote).join(',')}\r\n`);
  return BYTE_ORDER_MARK + lines.join('');
}
