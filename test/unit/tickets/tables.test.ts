import { expect, test, vi } from 'vitest';
import { screenedAnswer, screenedError } from '../../../src/desk/tickets/table-screening';
import { doubt } from '../../../src/page/check/doubts';
import { runQuery } from '../../../src/page/query/run';

vi.mock('webextension-polyfill', () => ({ default: {} }));

const columns = ['Order', 'Status', 'Total', 'Customer', 'Email', 'Phone', 'Ship to', 'Tracking number', 'Note'];
const OWN = ['1', 'Paid', '$5.00', 'Maya Patel', 'maya@example.com', '5550100', '4 Mill Lane', '1Z84', 'Ring twice'];
const OTHER = ['2', 'Open', '$7.00', 'Sam Cole', 'sam@example.net', '5550177', '9 Dock Street', '94001118', 'Away'];
const table = { columns, rows: [OWN, OTHER] };
const TICKET = { id: 1, ticket: { key: 'k', subject: '', sender: { email: 'maya@example.com' } } };

function told(query, tab) {
  try {
    const { value, doubts, notes } = screenedAnswer({ ...runQuery(table, query), nearby: [] }, query, tab);
    return { value, doubts, notes };
  } catch (error) {
    return { error: screenedError(error, tab).message };
  }
}

const queries = columns.flatMap((column) => [
  ...['sum', 'average', 'min', 'max', 'group', 'list'].map((op) => ({ op, column })),
  { op: 'sum', column: 'Total', group_by: column },
  { op: 'group', column, period: 'month' },
  { op: 'count', where: [{ column, op: '>', value: '2026-01-01' }] },
  { op: 'count', where: [{ column, op: '>', value: 3 }] },
]);

test('no question in a ticket’s chat tells who or where another customer is, in its answer or its error', () => {
  const leaked = (tab) => {
    const all = JSON.stringify(queries.map((query) => told(query, tab)));
    return OTHER.slice(3).filter((cell) => all.includes(cell));
  };
  expect(leaked({ id: 1 })).toEqual(OTHER.slice(3));
  expect(leaked(TICKET)).toEqual([]);
});

test('the sender’s own rows, and figures about everyone, are told', () => {
  expect(told({ op: 'list' }, TICKET).value).toEqual([
    Object.fromEntries(columns.map((label, at) => [label, OWN[at]])),
    { Order: '2', Status: 'Open', Total: '$7.00' },
  ]);
  expect(told({ op: 'max', column: 'Total' }, TICKET).value).toBe(7);
  expect(told({ op: 'group', column: 'Status' }, TICKET).value).toEqual({ Paid: 1, Open: 1 });
  expect(told({ op: 'sum', column: 'Status' }, TICKET).error).toContain('"Paid", "Open"');
});

test('rows are screened under each reading of a page', () => {
  const dated = { columns: ['Date', 'Email'], rows: [['01/02/2026', 'sam@example.net']] };
  const query = { op: 'list', where: [{ column: 'Date', op: '>', value: '2026-01-15' }] };
  const { value } = screenedAnswer(runQuery(dated, query), query, TICKET);
  expect(Object.values(value).flat()).toEqual([{ Date: '01/02/2026' }]);
});

const about = (cells, query) => {
  const sheet = { columns: Object.keys(cells), rows: [Object.values(cells)] };
  return screenedAnswer(runQuery(sheet, query), query, TICKET);
};

test.each([
  ['Fulfillment', 'Shipped 1Z84A7E90352515042'],
  ['Status', 'Shipped, tracking 771234567890'],
  ['Shipment', 'DPD 05212345678901'],
])('a tracking number under %s is withheld too', (column, cell) => {
  const cells = { Order: '771234567899', [column]: cell };
  expect(about(cells, { op: 'list' }).value).toEqual([{ Order: cells.Order }]);
  expect(about(cells, { op: 'group', column }).value).toBeUndefined();
  expect(about(cells, { op: 'count', where: [{ column, op: '=', value: 'x' }] }).notes.join()).not.toContain(cell);
});

test('a parcel’s status is no tracking number', () => {
  const column = 'Tracking status';
  expect(about({ [column]: 'In transit' }, { op: 'group', column }).value).toEqual({ 'In transit': 1 });
});

test.each(['Ship to', 'Billing'])('a street under %s is not told as a figure’s unit', (column) => {
  const { value, unit } = about({ [column]: '9 Dock Street' }, { op: 'max', column });
  expect([value, unit]).toEqual([undefined, undefined]);
});

test('money and weights are told, whatever their heading, unless they are grouped by person', () => {
  const cells = { Customer: 'Sam Cole', 'Customer paid': '$7.00', Shipping: '$2.00', Weight: '3 kg' };
  expect(about(cells, { op: 'sum', column: 'Customer paid' }).value).toBe(7);
  expect(about(cells, { op: 'sum', column: 'Shipping' }).value).toBe(2);
  expect(about(cells, { op: 'sum', column: 'Weight' })).toMatchObject({ value: 3, unit: 'kg' });
  expect(about(cells, { op: 'sum', column: 'Shipping', group_by: 'Customer' }).value).toBeUndefined();
});

test('a filter or an alert that names another customer is doubted without its words', () => {
  const query = { op: 'count' };
  const doubts = [
    doubt('filtered', 'Open', 'Sam “Sammy” Cole').text,
    `“Orders” (shop.test): ${doubt('alert', 'Sam Cole’s order was saved').text}`,
    doubt('statusInMenu', 'Paid').text,
  ];
  const answer = { ...runQuery(table, query), doubts };
  expect(screenedAnswer(answer, query, { id: 1 }).doubts).toEqual(doubts);
  expect(screenedAnswer(answer, query, TICKET).doubts).toEqual([
    'The list is filtered by something; rows outside the filter were not read.',
    '“Orders” (shop.test): The page says something beside the list.',
    doubts[2],
  ]);
});
