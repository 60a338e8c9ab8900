import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { toCsv, withDoubts } from '../../../src/ui/csv';

const readBack = (rows) => Papa.parse(toCsv(rows), { delimiter: ',', newline: '\r\n' }).data;

test.each(['=1+1', '+cmd|x', '-2+3', '@SUM(A1)', ' =1', '\t=1', '=A1\nB', '-1\n=2', '＝1'])('%j cannot run', (cell) => {
  expect(readBack([[cell]])).toEqual([[`'${cell}`]]);
});

test('signed numbers stay numbers', () => {
  expect(readBack([['-12.50', '+1,234.5']])).toEqual([['-12.50', '+1,234.5']]);
});

test('any other text reads back unchanged', () => {
  const cell = fc
    .string({ unit: fc.constantFrom('a', 'é', '注', '"', ',', ';', '\n', ' ', '=') })
    .map((text) => `x${text}`);
  fc.assert(
    fc.property(fc.array(fc.tuple(cell, cell), { minLength: 1 }), (rows) => {
      expect(readBack(rows)).toEqual(rows);
    }),
    { seed: 4 },
  );
});

test('doubts take a column of their own, and every other cell stays where it was', () => {
  const rows = [['Order', 'Total'], ['1041', '5'], ['1042']];
  expect(readBack(withDoubts(rows, ['Page 2 was not read.', 'A row, "x", was left.']))).toEqual([
    ['Order', 'Total', 'Partial: Page 2 was not read. A row, "x", was left.'],
    ['1041', '5', ''],
    ['1042', '', ''],
  ]);
});
