import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { toCsv } from '../../../src/ui/csv';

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
