import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import * as z from 'zod/mini';
import { readDate } from '../../../src/page/query/date';
import { tableQuery } from '../../../src/page/query/query';
import { runQuery } from '../../../src/page/query/run';

const one = (cells, lang?) => ({ columns: ['Id', 'Value'], rows: cells.map((cell, i) => [`#${i}`, cell]), lang });
const sum = (cells, lang?) => runQuery(one(cells, lang), { op: 'sum', column: 'Value' });
const count = (cells, op, value, lang?) =>
  runQuery(one(cells, lang), { op: 'count', where: [{ column: 'Value', op, value }] });
const orders = {
  columns: ['Order #', 'Date', 'Customer', 'Payment status', 'Fulfilment status', 'Total (EUR)'],
  rows: [
    ['#1', '13/03/2026', 'Zoë Müller', 'Paid', 'Shipped', '0.10'],
    ['#2', '03/04/2026', 'Total', 'Unpaid', 'Open', '0.20'],
    ['#3', '30/04/2026', 'Ana', 'paid', 'Open', '1,000.00'],
    ['Total', '', '', '', '', '1,000.30'],
  ],
};
const seeded = { seed: 4, numRuns: 150 };
const LOCALES =
  'en-US en-IN de-DE de-CH fr-FR es-ES pt-BR nl-NL sv-SE pl-PL ru-RU tr-TR ja-JP ko-KR zh-CN ar-EG he-IL bn-BD mr-IN my-MM'.split(
    ' ',
  );

test('the schema fits its share of the prompt', () => {
  expect(JSON.stringify(z.toJSONSchema(tableQuery)).length).toBeLessThanOrEqual(900);
});

describe('numbers', () => {
  test.each([
    [['1.234,56 €', '1.000 €'], 2234.56, 'EUR'],
    [['1 402,31', '0,69'], 1403, undefined],
    [['￥1,480', '￥１２，０００'], 13480, '¥'],
    [['(12.00)', '$20.00', '$(1.00)', '2.00-', '−$1.00'], 4, '$'],
    [["CHF 1'200.50", 'CHF-0.50', 'CHF 5.–'], 1205, 'CHF'],
    [['₹1,23,456.00', 'INR 4'], 123460, 'INR'],
    [['Rs.500', 'Rs. 1,200.50'], 1700.5, 'Rs.'],
    [['١٬٢٣٤٫٥٠', '٠٫٥'], 1235, undefined],
    [['1 item', '3 items', '—', ''], 4, 'items'],
    [['$1,200', '$5'], 1205, '$'],
    [['$5.00 via PayPal', '$1.00 via Cash - on delivery'], 6, '$'],
    [['9007199254740993.01', '0.01'], '9007199254740993.02', undefined],
  ])('%j adds up to %s', (cells, value, currency) => {
    const result = sum(cells);
    expect([result.value, result.currency ?? result.unit]).toEqual([value, currency]);
  });

  test.each([
    ...['Visa – $45.00', 'Pre-paid $45.00', 'PayPal - $45.00', 'Visa—$45.00', 'COD ($45.00)', '45.00 - COD'].map(
      (cell) => [cell, 45],
    ),
    ...[
      '- $45.00',
      'Refund -$45.00',
      'Refund − $45.00',
      'Discount: - $45',
      'Visa - -$45',
      '€ - 45',
      'Refund CHF-45',
      '-Ksh 45',
    ].map((cell) => [cell, -45]),
  ])('%s is %s', (cell, value) => expect(sum([cell]).value).toBe(value));

  test('amounts as any locale formats them add up exactly', () => {
    const amounts = fc.array(fc.integer({ min: -1e10, max: 1e10 }), { minLength: 1, maxLength: 12 });
    const style = fc.record({
      currency: fc.constantFrom('USD', 'EUR', 'GBP', 'CHF', 'SEK', 'PLN', 'BRL'),
      currencySign: fc.constantFrom('standard', 'accounting'),
      currencyDisplay: fc.constantFrom('symbol', 'narrowSymbol', 'code'),
    });
    fc.assert(
      fc.property(fc.constantFrom(...LOCALES), style, amounts, (locale, options, cents) => {
        const { format } = new Intl.NumberFormat(locale, { style: 'currency', ...options });
        expect(sum(cents.map((amount) => format(amount / 100))).value).toBe(cents.reduce((a, b) => a + b) / 100);
      }),
      { ...seeded, numRuns: 600 },
    );
  });

  test('currencies are kept apart, in the cell or in a column of their own', () => {
    expect(sum(['$1.50', '2,00 €', 'CA$3.00', 'EUR 1.000']).value).toEqual({ $: 1.5, EUR: 1002, CAD: 3 });
    const rows = [
      ['1.00', 'usd'],
      ['2.00', 'eur'],
      ['4.00', 'usd'],
    ];
    expect(runQuery({ columns: ['Amount', 'Cur'], rows }, { op: 'sum', column: 'amount' }).value).toEqual({
      USD: 5,
      EUR: 2,
    });
    expect(count(['$150.00', '€150.00'], '>', '€100').value).toBe(1);
    expect(() => count(['€150.00'], '>', '$100')).toThrow('is in "EUR"');
  });

  test('an ambiguous column gets an answer for each reading', () => {
    expect(Object.values(sum(['1.234', '2.500'], 'en').value)).toEqual([3.734, 3734]);
    expect(sum(['1.234', '2.500']).doubts[0]).toMatch(/^Ambiguous/);
    expect(sum(['1.234', '2.500'], 'de').value).toBe(3734);
    expect(sum(['1.234', '2.5'], 'de').value).toBe(3.734);
  });

  test('text that only looks like a number or a date is not read as one', () => {
    expect(count(['Bay A1', 'Bay B1', '1 Bay A'], '=', 'bay a1').value).toBe(1);
    expect(sum(['(2 items)', '(3 items)']).value).toBe(5);
    expect(() => count(['2 days ago', '3 days ago'], '>', '2020-01-01')).toThrow('Cannot compare');
    const table = {
      columns: ['Qty', 'Currency'],
      rows: [
        ['1', 'USD'],
        ['2', 'EUR'],
      ],
    };
    expect(runQuery(table, { op: 'sum', column: 'Qty' }).value).toBe(3);
  });

  test('what cannot be read is named', () => {
    const result = sum(['$1.00', '$2.00', '$3.00', '$1.2K', '$9.00 $8.00']);
    expect(result).toMatchObject({ value: 6, doubts: ['Left out 2 unreadable in "Value": "$1.2K", "$9.00 $8.00".'] });
    expect(() => sum(['Paid', 'Open'])).toThrow('does not hold numbers');
  });
});

describe('dates', () => {
  test('dates as any locale formats them are compared by day', () => {
    const days = fc.array(fc.integer({ min: 0, max: 900 }), { maxLength: 8 });
    const style = fc.record({
      dateStyle: fc.constantFrom('medium', 'long', 'full'),
      timeStyle: fc.constantFrom(undefined, 'short'),
    });
    fc.assert(
      fc.property(fc.constantFrom(...LOCALES, 'th-TH', 'en-GB'), style, days, (locale, options, offsets) => {
        const { format } = new Intl.DateTimeFormat(locale, options);
        const cells = [24, ...offsets].map((offset) => format(new Date(2025, 0, 1 + offset, 15, 20)));
        expect(count(cells, '<=', '2025-12-31', locale).value, cells[0]).toBe(
          1 + offsets.filter((day) => day < 365).length,
        );
      }),
      { ...seeded, numRuns: 400 },
    );
  });

  test('one cell settles the order of day and month for its column', () => {
    expect(count(['03/04/2026', '25/04/2026'], '=', '2026-04', 'en-US').value).toBe(2);
    expect(count(['03/04/2026', '04/25/2026'], '=', 'April 2026', 'de').value).toBe(1);
    expect(count(['03/04/2026', '05/04/2026'], '=', '2026-04', 'en-US').value).toEqual({
      'if "Value" is day/month': 2,
      'if "Value" is month/day': 0,
    });
    expect(count(['03/04/2026', '05/04/2026'], '=', 2026).value).toBe(2);
  });

  test('times, and dates without a year, are ordered', () => {
    const latest = (cells) => runQuery(one(cells), { op: 'max', column: 'Value' }).value;
    expect(latest(['Mar 4, 2026 12:10 am', 'Mar 4, 2026 1:05 pm', 'Mar 4, 2026 11:00 am'])).toBe('Mar 4, 2026 1:05 pm');
    expect(latest(['Yesterday at 9:00 pm', 'Today at 8:00 am', 'Mar 4, 2020'])).toBe('Today at 8:00 am');
  });
});

test.each([
  ['Mar 3 at 4pm', '2026-03-03T16:00'],
  ['Mar 3, 11 a.m.', '2026-03-03T11:00'],
  ['3 Mar 12am', '2026-03-03T00:00'],
  ['Mar 3 at 4.30pm', '2026-03-03T16:30'],
  ['3 mars à 16h30', '2026-03-03T16:30'],
  ['3. März, 16 Uhr', '2026-03-03T16:00'],
  ['Mar 3, 2025 4pm', '2025-03-03T16:00'],
  ['2025年3月3日 午後4時', '2025-03-03T16:00'],
  ['3 Mar 25', '2025-03-03'],
  ['Mar 3rd, 25', '2025-03-03'],
  ['Mar 3 at 16', undefined],
])('an hour is no year: %s', (cell, key) => {
  vi.setSystemTime('2026-06-15');
  onTestFinished(() => vi.useRealTimers());
  expect(readDate(cell, undefined)?.dayFirst).toBe(key);
});

describe('struck-out text and footnote marks', () => {
  const table = {
    columns: ['Order', 'Status', 'Total'],
    rows: [
      ['#1', '~~Paid~~ Refunded', '~~$100.00~~ $75.00'],
      ['#2', 'Paid ^a', '$80.00 ^1'],
      ['#3', 'Open', '~~$500.00~~'],
      ['#4', '~~Paid~~', '$5.00'],
      ['Total', '', '~~$685.00~~ $160.00'],
    ],
    parts: new Map([
      ['~~$100.00~~ $75.00', ['~~$100.00~~', '$75.00']],
      ['~~Paid~~ Refunded', ['~~Paid~~', 'Refunded']],
      ['Paid ^a', ['Paid', '^a']],
      ['$80.00 ^1', ['$80.00', '^1']],
    ]),
  };
  const [noTotal, noStatus] = ['"Total": "~~$500.00~~"', '"Status": "~~Paid~~"'].map(
    (cell) => `Left out 1 struck out in ${cell}.`,
  );
  const where = (...conditions) => ({
    op: 'count',
    where: conditions.map(([column, op, value]) => ({ column, op, value })),
  });

  test.each([
    [{ op: 'count' }, 4, []],
    [{ op: 'sum', column: 'Total' }, 160, [noTotal]],
    [{ op: 'max', column: 'Total' }, 80, [noTotal]],
    [{ op: 'group', column: 'Status' }, { Refunded: 1, Paid: 1, Open: 1 }, [noStatus]],
    [where(['Status', '=', 'Paid']), 1, [noStatus]],
    [where(['Status', 'contains', 'paid']), 1, [noStatus]],
    [where(['Status', '!=', 'Paid']), 2, [noStatus]],
    [where(['Total', '>', 78]), 1, [noTotal]],
    [where(['Total', '>', 78], ['Status', '=', 'Paid']), 1, []],
  ])('%j', (query, value, doubts) => {
    const result = runQuery(table, query);
    expect([result.value, result.doubts]).toEqual([value, doubts]);
  });

  test('rows are sorted by what stands, and listed as displayed', () => {
    const quoted = new Set();
    const result = runQuery(table, { op: 'list', column: 'Total', sort: 'desc' }, quoted);
    expect(result.value.map(({ Total }) => Total)).toEqual(['$80.00 ^1', '~~$100.00~~ $75.00', '$5.00', '~~$500.00~~']);
    expect(result.table.rows[1]).toEqual(table.rows[0]);
    expect(quoted.has(table.rows[0])).toBe(true);
  });
});

test('a filter spells names as a lookup does', () => {
  expect(count(['Łukasz Groß', 'Søren Æbelø'], '=', ['Lukasz Gross', 'soren aebelo']).value).toBe(2);
});

test('groups labelled by whole numbers keep their order', () => {
  const group = (cells) => JSON.stringify(runQuery(one(cells), { op: 'group', column: 'Value' }).value);
  expect(group(['1', '5', '5', '5', '3', '3'])).toBe('[["5",3],["3",2],["1",1]]');
  expect(group(['1', '1', '5'])).toBe('{"1":2,"5":1}');
});

describe('queries', () => {
  const where = (column, op, value) => runQuery(orders, { op: 'count', where: [{ column, op, value }] });

  test('total rows are skipped, and a customer called Total is not', () => {
    expect(runQuery(orders, { op: 'sum', column: 'total' })).toMatchObject({
      value: 1000.3,
      currency: 'EUR',
      notes: ['Skipped 1 total row.'],
    });
    const table = (last) => ({
      columns: ['Id', 'Sum'],
      rows: [
        ['A1', '10'],
        ['A2', '20'],
        [last, '30'],
      ],
    });
    expect(runQuery(table('Kokku'), { op: 'count' }).value).toBe(2);
    expect(runQuery(table('A3'), { op: 'count' }).value).toBe(3);
  });

  test.each([
    ['payment_status', '=', 'PAID', 2],
    ['paymentStatus', '!=', 'paid', 1],
    ['customers', 'contains', 'muller', 1],
    ['order', '=', 2, 1],
    ['Customer', '=', ['ana', 'total'], 2],
    ['Customer', '=', null, 0],
    ['order total', '>=', '0.2', 2],
    ['Total', '=', 1000, 1],
    ['date', '>', '2026-03', 2],
  ])('%s %s %j', (column, op, value, expected) => {
    expect(where(column, op, value).value).toBe(expected);
  });

  test('a wrong name or value is answered with the right ones', () => {
    expect(() => where('Price', '=', 1)).toThrow('The columns are "Order #", "Date"');
    expect(() => where('status', '=', 'Paid')).toThrow('"Payment status", "Fulfilment status"');
    expect(where('Payment status', '=', 'Settled').notes.join()).toContain('It holds "Paid", "Unpaid"');
  });

  test.each([
    [{ op: 'count', where: [{ column: 'Date', op: '>', value: 'last week' }] }, 'YYYY-MM-DD'],
    [{ op: 'sum' }, '"sum" needs column'],
    [{ op: 'group' }, 'group_by'],
    [{ op: 'list', sort: 'asc' }, '"sort" needs column'],
  ])('how to mend %j is told to the model alone', (query, advice) => {
    expect(() => runQuery({ columns: ['Date'], rows: [['2026-03-01']] }, query as never)).toThrow(
      expect.objectContaining({
        message: expect.not.stringContaining(advice),
        advice: expect.stringContaining(advice),
      }),
    );
  });

  test('groups, averages, extremes and lists', () => {
    expect(runQuery(orders, { op: 'group', column: 'payment' }).value).toEqual({ Paid: 2, Unpaid: 1 });
    expect(runQuery(orders, { op: 'sum', column: 'Total', group_by: 'Date', period: 'month' }).table.rows).toEqual([
      ['2026-03', '0.10', 'EUR'],
      ['2026-04', '1000.20', 'EUR'],
    ]);
    expect(runQuery(orders, { op: 'average', column: 'Total' }).value).toBe(333.433333);
    expect(runQuery(orders, { op: 'max', column: 'Total' }).notes.join()).toContain('Ana');
    expect(runQuery(orders, { op: 'list', column: 'Total', sort: 'desc', limit: 1 }).value).toMatchObject([
      { Customer: 'Ana' },
    ]);
  });

  test('any cells give an answer or a worded error, and a condition and its opposite cover the list', () => {
    const cell = fc.oneof(fc.string({ unit: 'grapheme' }), fc.stringMatching(/^[-($]?[\d.,/ ]{1,10}[)€]?$/));
    fc.assert(
      fc.property(fc.array(cell, { minLength: 1 }), cell, (cells, value) => {
        const [equal, other] = ['=', '!='].map((op) => count(cells, op, value).value);
        if (typeof equal === 'number') expect(equal + other).toBe(cells.length);
        try {
          sum(cells);
        } catch (error) {
          expect(error.message).toContain('does not hold numbers');
        }
      }),
      seeded,
    );
  });
});

test.each([
  ['3 items', { unit: 'items' }],
  ['1.5 kg', { unit: 'kg' }],
  ['£4.95', { currency: '£' }],
  ['12 kr', { currency: 'kr' }],
])('only money has a currency: %s', (cell, expected) => {
  const { currency, unit } = runQuery({ columns: ['Size'], rows: [[cell]] }, { op: 'sum', column: 'Size' });
  expect({ currency, unit }).toEqual(expected);
});
