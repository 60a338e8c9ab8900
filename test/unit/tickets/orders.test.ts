import { expect, test, vi } from 'vitest';
import { unread } from '../../../src/desk/order-pages/places';
import { filledIn, orderForMacro } from '../../../src/desk/tickets/macros';
import { findOrders } from '../../../src/desk/tickets/orders';
import { ordersOutput } from '../../../src/desk/tickets/orders-output';
import { ticketOutput } from '../../../src/desk/tickets/reading';
import { isSendersOwn, screened } from '../../../src/desk/tickets/screening';

vi.mock('webextension-polyfill', () => ({ default: {} }));

const STREET = '12 Alder Street';
const MAYA = { name: 'Maya Patel', email: 'maya@example.com', phone: '+44 20 7946 0958' };

const orderWith = (fields: Record<string, string>, details?: string) => ({
  title: '10588',
  facts: Object.entries({ Customer: MAYA.name, 'Ship to': STREET, Tracking: '1Z84', ...fields }).map(
    ([label, value]) => ({ label, value }),
  ),
  details,
});
const ticketFrom = (sender: object, text: string) => ({
  key: 'k',
  number: '7',
  subject: 'Help',
  sender,
  messages: [{ text }],
  draft: '',
  url: '',
});

/** A site that has one order, and finds it in these ways. */
function find(ticket, order, ways: string[]) {
  const search = async (by: string) =>
    unread({ searched: { rows: 1, complete: true }, ...(ways.includes(by) && { orders: [order], count: 1 }) });
  return findOrders(ticket, { isEmpty: false, spare: undefined, search }, AbortSignal.timeout(1000));
}

const SAM = { ...MAYA, email: 'sam@example.net' };
const SHOWN = { Email: MAYA.email, Phone: '020 7946 0958' };

test.each([
  ['the buyer', MAYA, orderWith(SHOWN), ['number'], 'Named in the ticket', 'all'],
  ['the buyer, by an email that the site hides', MAYA, orderWith({}), ['number', 'email'], 'Named', 'all'],
  ['the buyer, with no number', MAYA, orderWith(SHOWN), ['email', 'phone'], 'Found by email', 'all'],
  ['a caller', { phone: MAYA.phone }, orderWith(SHOWN), ['phone'], 'Found by phone', 'all'],
  ["the buyer's phone, from another email", SAM, orderWith(SHOWN), ['phone'], 'Found by phone', 'some'],
  ['a namesake', SAM, orderWith(SHOWN), ['name'], 'Found by name', 'some'],
  ["the buyer's name, where no email shows", SAM, orderWith({}), ['number'], 'No email or phone', 'some'],
  ['a sender who was not read', {}, orderWith(SHOWN), ['number'], 'No email or phone', 'some'],
  ["a stranger under the buyer's name", SAM, orderWith(SHOWN), ['number'], 'not the buyer', 'none'],
  [
    'a stranger whom a note names',
    SAM,
    orderWith({ Note: SAM.email }, `${MAYA.email}\n${SAM.email}`),
    ['number'],
    'not the buyer',
    'none',
  ],
])('%s', async (_, sender, order, ways, said, given) => {
  const ticket = ticketFrom(sender, ways.includes('number') ? 'Where is order 10588?' : 'Where is it?');
  const { card, result } = ordersOutput(await find(ticket, order, ways));
  const sent = JSON.stringify(result);
  expect(JSON.stringify(card)).toContain(said);
  expect(sent).toContain(said);
  expect([sent.includes('1Z84'), sent.includes(STREET)]).toEqual([given !== 'none', given === 'all']);
});

test.each([
  ['the buyer', MAYA, orderWith(SHOWN), '10588', '', 'all'],
  ['the buyer, by an email that the site hides', MAYA, orderWith({}), MAYA.email, '', 'all'],
  ['a namesake', SAM, orderWith({}, STREET), '10588', 'No email or phone', 'some'],
  ['a stranger', SAM, orderWith(SHOWN, STREET), '10588', 'not the buyer', 'none'],
  ['a stranger who gives the buyer’s email', SAM, orderWith(SHOWN), MAYA.email, 'not the buyer', 'none'],
  ['nobody, away from tickets', undefined, orderWith(SHOWN), '10588', '', 'all'],
])('an order that is looked up for %s', (_, sender, order, query, said, given) => {
  const tab = { id: 1, ticket: sender && { key: 'k', subject: '', sender } };
  const { told, warnings, notes } = screened([order], tab, query);
  const sent = JSON.stringify(told);
  expect([...warnings, ...notes]).toEqual(said ? [expect.stringContaining(said)] : []);
  expect([sent.includes('1Z84'), sent.includes(STREET)]).toEqual([given !== 'none', given === 'all']);
  expect(isSendersOwn(tab, query)).toBe(!sender || query === sender.email);
});

test('a macro keeps values as text, and refuses a gap or a withheld field', async () => {
  const ticket = ticketFrom({ ...SAM, name: 'Patel, *Maya*' }, 'Order 10588');
  const order = orderForMacro((await find(ticket, orderWith({}), ['number'])).found);
  expect(filledIn('{customer.first name}: {ORDER.tracking}', ticket, order)).toBe('\\*Maya\\*: 1Z84');
  expect(() => filledIn('{order.Ship to}', ticket, order)).toThrow('{order.Ship to} has no value');
});

test('a long thread keeps both ends, and says that it is cut', () => {
  const messages = Array.from({ length: 40 }, (_, at) => ({ text: `${at} ${'word '.repeat(300)}` }));
  const { result } = ticketOutput({ ...ticketFrom(MAYA, ''), messages });
  expect([result.messages[0], result.messages.at(-1)]).toMatchObject([messages[0], messages.at(-1)]);
  expect(JSON.stringify(result).length).toBeLessThan(20_000);
  expect(result.note).toContain('left out');
});
