import Big from 'big.js';
import { currencyIn, type DecimalMark, markProvedBy, readAmount, type Written } from './amount';
import { groupBy, isBlank, plain, quote, remembering } from './cells';
import type { Column } from './columns';
import type { TableReading } from './reading';

export interface Amount {
  value: Big;
  /** A currency, another unit, or empty. */
  unit: string;
  places: number;
}

export interface NumberColumn {
  at(row: number): Amount | undefined;
  units: string[];
  /** A number that the model typed, read beside this column. */
  typed(text: string): Amount | undefined;
}

const WHOLE_CURRENCIES = /¥|JPY|KRW|VND|CLP|ISK|IDR/;
const THOUSANDTH_CURRENCIES = /BHD|IQD|JOD|KWD|LYD|OMR|TND/;
const QUANTITY = /\b(?:qty|quantit\S+|items|units|count|stock|anzahl|menge|cantidad)(?: \w+ed| sold)?$|数量/i;
const SAMPLE_ROWS = 200;

function provedMark(numbers: Iterable<Written | undefined>): DecimalMark | 'both' | undefined {
  const marks = new Set<DecimalMark | undefined>();
  for (const written of numbers) if (written) marks.add(markProvedBy(written));
  marks.delete(undefined);
  return marks.size > 1 ? 'both' : [...marks][0];
}

/** The mark under which "1,480" or "1.480" is a whole number. */
function markOfWholeNumber(written: Written): DecimalMark {
  return written['.']?.includes('.') ? ',' : '.';
}

function markOfLocale(locale: string): DecimalMark {
  return (1.5).toLocaleString(locale).includes(',') ? ',' : '.';
}

export function namesCurrency(cell: string): boolean {
  return /^\D{1,3}$/.test(cell) && Boolean(currencyIn(cell.toUpperCase()));
}

/** A column that names each row's currency, beside amounts that do not. */
function currencyColumn(rows: string[][]): number {
  const sample = rows.slice(0, SAMPLE_ROWS);
  return (rows[0] ?? []).findIndex((_, index) => {
    const cells = sample.map((row) => plain(row[index] ?? '').toUpperCase()).filter((cell) => !isBlank(cell));
    return cells.length > 0 && cells.every(namesCurrency);
  });
}

function unitsOf(column: Column, numbers: (Written | undefined)[]): (string | undefined)[] {
  const inHeader = currencyIn(/[([](.+)[)\]]|\p{Sc}/u.exec(column.name)?.[0] ?? '');
  const beside = inHeader || QUANTITY.test(column.name) ? -1 : currencyColumn(column.rows);
  const currencyOf = remembering((cell) => currencyIn(plain(cell).toUpperCase()));
  const units = numbers.map((written, row) =>
    written && /^[$£¥]?$/.test(written.unit)
      ? (currencyOf(column.rows[row]?.[beside] ?? '') ?? (written.unit || inHeader || ''))
      : written?.unit,
  );
  const named = [...new Set(units)].filter((unit): unit is string => Boolean(unit));
  const [first = ''] = named;
  // "1 item" and "3 items" are one unit, and a bare 0 belongs to it.
  const stem = /^(\p{L}{3,}?)\p{L}{0,2}$/u.exec(first.toLowerCase())?.[1];
  const isOneUnit = named.every(
    (unit) => unit === first || (stem && !currencyIn(unit) && unit.toLowerCase().startsWith(stem)),
  );
  const longest = named.reduce((a, b) => (b.length > a.length ? b : a), '');
  return isOneUnit ? units.map((unit) => (unit === undefined ? unit : longest)) : units;
}

/** "$690 / 3 items" has two, unlike "$5 / 9" and "2 × $5". */
function clausesOf(cell: string): string[] {
  // A bracket that holds an amount may make it negative, so only one that holds words is cut off.
  const clauses = cell.split(/[/·•|]| [-–—] |, | for | (?=\([^)]*\p{L}{3}\)$)/u);
  return clauses.some((clause) => /^[\d.,\s]*\d\s*$/.test(clause)) ? [] : clauses;
}

/** The amount in a cell of several parts, such as a total above "2 items". */
function onlyMoney(parts: string[]): Written | undefined {
  const [amount, other] = parts.map(readAmount).filter((written) => written?.isMoney);
  return other ? undefined : amount;
}

/** Reads a column's numbers by the format of the whole column. Undefined if it mostly holds something else. */
export function numberColumn(column: Column, reading: TableReading): NumberColumn | undefined {
  const numbers = column.cells.map(
    remembering((cell) => readAmount(cell) ?? onlyMoney(column.parts?.get(cell) ?? clausesOf(cell))),
  );
  const found = numbers.filter((written) => written !== undefined);
  if (found.length === 0 || found.length * 2 < column.cells.filter((cell) => !isBlank(cell)).length) return undefined;

  const units = unitsOf(column, numbers);
  const byUnit = groupBy(found, ({ unit }) => unit);
  const ofUnit = remembering((unit) => provedMark(byUnit.get(unit) ?? []));
  const ofColumn = provedMark(found);
  const ofOtherMoney = provedMark(
    column.rows
      .slice(0, SAMPLE_ROWS)
      .flatMap((row) => row.map(readAmount))
      .filter((written) => written?.isMoney),
  );
  const ofLocale = reading.locale ? markOfLocale(reading.locale) : undefined;

  function markFor(written: Written, unit: string): DecimalMark {
    const whole = markOfWholeNumber(written);
    if (WHOLE_CURRENCIES.test(unit)) return whole;
    const proved = ofUnit(written.unit) ?? ofColumn ?? ofOtherMoney;
    if (proved && proved !== 'both') return proved;
    // Pages often misstate their language, so it only confirms the usual reading: three digits are thousands.
    const expected = ofLocale ?? (/[$£]/.test(unit) ? '.' : undefined);
    if (!proved && expected === whole && !THOUSANDTH_CURRENCIES.test(unit)) return whole;
    const name = quote([column.name]);
    return reading.isFirstOf(`the decimal mark in ${name} is "."`, `the decimal mark in ${name} is ","`) ? '.' : ',';
  }

  function amountOf(written: Written, unit: string, settle: () => DecimalMark): Amount {
    const text = written[markProvedBy(written) ?? (written['.'] === written[','] ? '.' : settle())] ?? '';
    return { value: new Big(text), unit, places: text.split('.')[1]?.length ?? 0 };
  }

  return {
    units: [...new Set(units)].filter((unit) => unit !== undefined),
    at(row) {
      const [written, unit = ''] = [numbers[row], units[row]];
      return written && amountOf(written, unit, () => markFor(written, unit));
    },
    typed(text) {
      const written = readAmount(text);
      if (!written) return undefined;
      return amountOf(written, written.unit, () => {
        if (ofColumn === '.' || (ofColumn !== ',' && markOfWholeNumber(written) === '.')) return '.';
        return reading.isFirstOf(`${text} means ${written['.']}`, `${text} means ${written[',']}`) ? '.' : ',';
      });
    },
  };
}
