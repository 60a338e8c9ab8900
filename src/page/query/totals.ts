import Big from 'big.js';
import { readAmount } from './amount';
import { comparable, isBlank } from './cells';
import type { Table } from './table';

const TOTAL_WORDS = comparable(
  'totals?|totale|totaal|totalt|totaux|totales|sum|summe|summa|somme|suma|gesamt(summe|betrag)?|insgesamt|' +
    'zwischensumme|razem|celkem|toplam|összesen|yhteensä|i alt|jumlah|tổng( cộng)?|итого|всего|разом|σύνολο|' +
    '[合小総总總][计計]|합계|총계|소계|الإجمالي|المجموع|סה"כ|รวม|कुल',
);
const TOTAL_LABEL = new RegExp(
  `^(?:(?:grand|page|sub|sous|genel|ara) ?)?(?:${TOTAL_WORDS})(?: (?:general|geral|ttc|ht))?(?: ?\\(.*\\))? ?:?$`,
  'u',
);
const LONGEST_LABEL = 40;

export function isTotalLabel(text: string): boolean {
  return text.length <= LONGEST_LABEL && !/^\W?\d/.test(text) && TOTAL_LABEL.test(comparable(text));
}

/** A label such as "Total" with nothing but figures beside it. A customer called Total has a date or a status too. */
function isLabelledTotal(row: string[]): boolean {
  const label = row.find((cell) => !isBlank(cell));
  if (!label || !isTotalLabel(label)) return false;
  return row.every((cell) => cell === label || isBlank(cell) || readAmount(cell));
}

/** In any language: a last row that lacks what every other row has, and holds the sum of a column. */
function endsWithSum(rows: string[][]): boolean {
  const [last, others] = [rows.at(-1), rows.slice(0, -1)];
  if (!last || others.length < 2) return false;
  const isOdd =
    (isBlank(last[0] ?? '') && others.every(([cell = '']) => !isBlank(cell))) ||
    (!/\p{Nd}/u.test(last[0] ?? '') && others.every(([cell = '']) => /\p{Nd}/u.test(cell))) ||
    (last[0] === last[1] && others.every(([first, second]) => first !== second));
  const addsUp = (cell: string, index: number, mark: '.' | ','): boolean => {
    const total = readAmount(cell)?.[mark];
    if (!total || Number(total) === 0) return false;
    return others.reduce((sum, row) => sum.plus(readAmount(row[index] ?? '')?.[mark] ?? 0), new Big(0)).eq(total);
  };
  return isOdd && last.some((cell, index) => addsUp(cell, index, '.') || addsUp(cell, index, ','));
}

/** The rows that are records, and how many totals were among them. */
export function withoutTotals({ rows: all, shown = all, ...rest }: Table): { table: Table; totals: number } {
  const cellsOf = (row: number): string[] => all[row] ?? [];
  const filled = [...all.keys()].filter((row) => !shown[row]?.every(isBlank));
  const kept = filled.filter((row) => !isLabelledTotal(cellsOf(row)));
  if (endsWithSum(kept.map(cellsOf))) kept.pop();
  return {
    table: { ...rest, rows: kept.map(cellsOf), shown: kept.map((row) => shown[row] ?? []) },
    totals: filled.length - kept.length,
  };
}
