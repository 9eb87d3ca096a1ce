import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { propertyRuns } from '@/tests/support/property';
import { toCsv } from './csv';

const read = (csv: string) =>
  Papa.parse<string[]>(csv.slice(1, -2), { delimiter: ',', newline: '\r\n' }).data;

test('a file starts with the mark that makes Excel read it as UTF-8', () => {
  expect(toCsv(['слово'], [['猫']])).toBe('\ufeff"слово"\r\n"猫"\r\n');
});

test.each(['=1+1', '+34 600', '-ar', '@home', '＝A1', '＋1', '－1', '＠a', '\tx', '\nx', '  =A1'])(
  'the cell %j cannot start a formula',
  (cell) => {
    expect(read(toCsv(['a'], [[cell]]))[1]).toEqual([`'${cell}`]);
  },
);

test('numbers stay numbers, and a missing value is an empty cell', () => {
  expect(read(toCsv(['a', 'b'], [[-0.5, null]]))[1]).toEqual(['-0.5', '']);
});

test('any text comes back from another reader in its own cell', () => {
  const cell = fc.string({ unit: fc.constantFrom(...'a",;\r\n\t é猫') }).map((text) => `x${text}`);
  fc.assert(
    fc.property(fc.array(fc.tuple(cell, cell)), (rows) => {
      expect(read(toCsv(['a', 'b'], rows))).toEqual([['a', 'b'], ...rows]);
    }),
    propertyRuns,
  );
});
