import { isBlank, quote, remembering } from './cells';
import type { Column } from './columns';
import { readDate, type WrittenDate } from './date';
import type { TableReading } from './reading';

export interface DateColumn {
  /** "2026-03-04", with the time if the cell has one. */
  at(row: number): string | undefined;
  /** A date, month or year that the model typed, read beside this column. */
  typed(text: string): string | undefined;
}

const SAMPLE_CELLS = 50;

/** English is what templates declare by default, so it says nothing about the order unless it is day first. */
function isDayFirstIn(locale: string | undefined): boolean {
  if (!locale) return false;
  return new Intl.DateTimeFormat(locale).formatToParts().find(({ type }) => type !== 'literal')?.type === 'day';
}

/** Reads a column's dates by the format of the whole column. Undefined if it mostly holds something else. */
export function dateColumn(column: Column, reading: TableReading): DateColumn | undefined {
  const read = remembering((cell) => readDate(cell, reading.locale));
  const filled = column.cells.filter((cell) => !isBlank(cell));
  const step = Math.ceil(filled.length / SAMPLE_CELLS);
  const sample = filled.filter((_, index) => index % step === 0);
  if (sample.filter(read).length * 2 <= sample.length) return undefined;

  const dates = column.cells.map(read);
  const provesDayFirst = dates.some((date) => date && !date.monthFirst);
  const provesMonthFirst = dates.some((date) => date && !date.dayFirst);
  const isLocaleDayFirst = isDayFirstIn(reading.locale);
  const name = quote([column.name]);

  function isDayFirst(): boolean {
    if (provesDayFirst !== provesMonthFirst) return provesDayFirst;
    if (provesDayFirst || !isLocaleDayFirst) return reading.isFirstOf(`${name} is day/month`, `${name} is month/day`);
    reading.notes.add(`${name} fits both day/month and month/day. It was read day first, as the page's language is.`);
    return true;
  }

  function keyOf(date: WrittenDate | undefined): string | undefined {
    if (date?.isRelative) reading.notes.add(`Dates without a year in ${name} were read as the latest such day.`);
    if (!date?.dayFirst || !date.monthFirst || date.dayFirst === date.monthFirst) {
      return date?.dayFirst ?? date?.monthFirst;
    }
    return isDayFirst() ? date.dayFirst : date.monthFirst;
  }

  return {
    at: (row) => keyOf(dates[row]),
    typed: (text) => (/^\d{4}$/.test(text) ? text : keyOf(read(text))),
  };
}
