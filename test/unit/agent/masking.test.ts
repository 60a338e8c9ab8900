import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { textOf } from '../../../src/agent/log';
import { masker, unmasker } from '../../../src/agent/masking/aliases';
import { findInText, inFact, personalIn } from '../../../src/agent/masking/find';
import { labelledIn } from '../../../src/agent/masking/labelled';
import { call, resultsIn } from '../../mocks/anthropic';
import { read, rig, write } from './rig';

const ORDER = {
  Order: '#1042 Zoë Will',
  Customer: 'Zoë Will',
  Email: 'zoe@example.com',
  Phone: '5035550164',
  'Ship to': '1043 Alder Court\nPortland OR 97214',
  'Shipping method': 'Flat rate',
  Total: '$260.94',
};
const PERSONAL = /Zoë|Will|zoe@|5035550164|Alder|97214/;
const facts = Object.entries(ORDER).map(([label, value]) => ({ label, value }));
const lookup = read('lookup', async () => ({
  result: ORDER,
  card: { type: 'orders', summary: '', orders: [{ title: '#1042', facts }] },
}));
const sent = (request) => JSON.stringify(request.messages);

test('the model sees placeholders; tools, approvals and the screen get the real values', async () => {
  const insert = vi.fn(async () => ({ result: 'ok' }));
  const chat = rig({ masked: true, tools: [lookup, write('insert', insert)] });
  chat.api.script(
    [call('lookup')],
    (body) => [call('insert', { text: `Dear ${resultsIn(body)[0].value.Customer}` })],
    (body) => `Sent to ${body.messages[0].content[0].text.split(' ').at(-1)}`,
  );
  const proposal = await chat.ask('We will write to ZOE@example.com');
  expect(proposal.plan).toEqual({ text: 'Dear Zoë Will' });
  await chat.do('decide', proposal.callId, true);
  expect(textOf(chat.all('assistant').at(-1).shown)).toBe('Sent to ZOE@example.com');
  for (const request of chat.api.requests) expect(sent(request)).not.toMatch(PERSONAL);
  expect(sent(chat.api.requests[2])).toMatch(/We will write to \[EMAIL_1\].*#1042.*Flat rate.*\$260\.94/);
  expect(resultsIn(chat.api.requests[1])[0].value.Email).toBe('[EMAIL_1]');
  expect(chat.api.rejections).toEqual([]);
});

test('a name learnt after it was typed is masked from then on, without breaking the chat', async () => {
  const chat = rig({ masked: true, tools: [lookup] });
  await chat.ask('Who is zoë will?');
  chat.api.script([call('lookup')]);
  expect(await chat.ask('Look')).toEqual({ kind: 'end' });
  expect(sent(chat.api.requests.at(-1))).not.toMatch(/zoë/i);
  expect(chat.api.rejections).toEqual([]);
});

test('switching masking on covers the earlier messages, images included', async () => {
  const chat = rig({ tools: [lookup] });
  chat.api.script([call('lookup', { query: 'zoe@example.com' })], 'Zoë Will lives at 1043 Alder Court.');
  await chat.ask('Look', [{ type: 'image', source: { type: 'base64', media_type: 'image/png', data: 'AAAA' } }]);
  chat.options.masked = true;
  await chat.ask('Thanks');
  expect(sent(chat.api.requests.at(-1))).not.toMatch(PERSONAL);
  expect(sent(chat.api.requests.at(-1))).not.toContain('AAAA');
});

test.each([
  ['a table', '| Nr. | Kunde | Status\n|---\n| [B-1](e1) | Zoë Will | Versendet'],
  ['pairs', 'Ship to | Zoë Will\nBilling address: 1043 Alder Court, Portland OR 97214\nVersendet'],
  [
    'sections',
    '## Customer\n[Zoë Will](e2)\n### Shipping address\nZoë Will\n1043 Alder Court\nPortland OR 97214\n## Customers\nVersendet',
  ],
  ['rows picked from a table', '| Nr. | Kunde | Status\n|---\n…\n| B-1 | Zoë Will | Versendet\n…'],
  ['a card', 'Customer Name Zoë Will | Ships to Portland OR 97214 | Status Versendet\nCustomer Service Versendet'],
  ['JSON with line breaks', JSON.stringify({ address: '1043 Alder Court\nPortland OR 97214', status: 'Versendet' })],
  ['a mailing address', 'Mailing address: 1043 Alder Court, Portland OR 97214\nVersendet'],
  ['a street and number', 'Street and number: 1043 Alder Court\nVersendet'],
  ['a shopper', 'Shopper: Zoë Will\nShop name: Versendet'],
  ['a profile', 'Customer profile: Zoë Will\nFile name: Versendet'],
  ['a column shared with emails', '| Customer / Email | Email status\n|---\n| Zoë Will zoe@example.com | Versendet'],
  ['JSON with quotes', JSON.stringify({ customer: 'Zoë "Zo" Will', status: 'Versendet' })],
  ['JSON', '{"customer_name":"Zoë Will","status":"Versendet"}'],
])('names and addresses are found in %s', async (_, page) => {
  const chat = rig({ masked: true, tools: [read('page', async () => ({ result: page }))] });
  chat.api.script([call('page')]);
  await chat.ask('Read');
  expect(sent(chat.api.requests[1])).not.toMatch(PERSONAL);
  expect(sent(chat.api.requests[1])).toContain('Versendet');
});

test('phone numbers are found as people write them, and other numbers are left', () => {
  const phones = [
    '(503) 555-0164',
    '503.555.0164',
    '+1 503 555 0164',
    '+49 (0)30 1234567',
    '020 7946 0958',
    '06 12 34 56 78',
    '090-1234-5678',
    '079 123 45 67',
    '030 / 123 45 67',
    '(02) 9876 5432',
    '0412 345 678',
    '612 34 56 78',
    '512 345 678',
    '20 12 34 56',
    '(11) 91234-5678',
    '98765 43210',
    '138 1234 5678',
    '8 (916) 123-45-67',
  ];
  for (const phone of phones) expect(findInText(`Call ${phone}.`)).toEqual([['PHONE', phone]]);
  expect(
    findInText(`112-1234567-1234567, 2026-11-12, 03/04/2026, 03.04.2026, 03-04-2026 10:30, 23-04-2026, $1,042.00, 512 345 678,00,
      612 345 678 €, ORD-12345, 2026-00123, 7719 3045 8816, 1041 1042 1043, 1Z999AA10123456784`),
  ).toEqual([]);
});

test('a number is found both with and without its country', () => {
  expect(findInText('+34 612 34 56 78 or 612 34 56 78').map(([, number]) => number)).toEqual([
    '+34 612 34 56 78',
    '612 34 56 78',
  ]);
});

test('an email is found whole, without the quotes around it', () => {
  expect(findInText("Write to 'sean.o'brien@example.com'.")).toEqual([['EMAIL', "sean.o'brien@example.com"]]);
});

test('a result keeps just those of its labelled values that it holds, in any script', () => {
  const labelled = ['Zoë Will', '山田 太郎', 'Иван Петров', 'Jo Park'].map((value) => ({ label: 'Customer', value }));
  const held = personalIn(JSON.stringify({ appeared: 'Sent to\nZoë, 山田様 and Петров. Parking' }), labelled);
  expect(held.map(([, value]) => value)).toEqual(['Zoë', '山田', 'Петров']);
});

test('a masked number leaves JSON readable', async () => {
  const chat = rig({ masked: true, tools: [read('crm', async () => ({ result: { phone: 5035550164, visits: 3 } }))] });
  chat.api.script([call('crm')]);
  await chat.ask('Look');
  expect(resultsIn(chat.api.requests[1])[0].value).toEqual({ phone: '[PHONE_1]', visits: 3 });
});

test.each([
  '## Shipping\nUPS\nShipped\n1Z999AA10123456784\n$4.95',
  '## Billing address [Edit](button)\nSame as shipping address\n[Copy](button)\n## Items\nLinen Apron',
  '## Customer\nNo customer\n3 orders\n[View Profile](e3)',
  '[Customers](e1)\n[Products](e2)\n[Gift Cards](e3)',
  'Customer | Status\nTotal | $5.00',
  '| Product name | Total\n|---\n| Linen Apron | $5.00',
  '{"customer":{"id":"cus_1042","tier":"Gold"},"line_items":[{"name":"Linen Apron"}],"links":{"last":"/orders?page=9"}}',
  '{"shipping":{"carrier":"UPS","trackingNumber":"1Z999","country":"US","shipped_at":"2026-03-04"}}',
  '{"columns":[{"name":"Customer"},{"name":"Total"}],"rows":[]}',
])('nothing is taken for personal in %j', (text) => expect(labelledIn(text).flatMap(inFact)).toEqual([]));

test('any text can be read, however it is nested', () => {
  const unit = fc.constantFrom(...'{}[]":,\\\n|#() 1a', 'name', '|---', 'address', '"rows":', '"columns":');
  fc.assert(
    fc.property(fc.string({ unit, size: 'large' }), (text) => Array.isArray(labelledIn(text))),
    { seed: 2 },
  );
  expect(labelledIn(`${'{"a":'.repeat(4000)}{"name":"Zoë Will"}`).flatMap(inFact)).toContainEqual(['NAME', 'Zoë Will']);
});

test('masking and then unmasking gives the text back', () => {
  const values = ['Zoë Will', 'Zoë', "O'Neil (Jr.)", 'a+b@example.com', '山田 太郎', '12 Rue $1 [B]'];
  const aliases = values.map((value, index) => [`[NAME_${index + 1}]`, value]);
  const words = fc.array(fc.oneof(fc.constantFrom(...values), fc.stringMatching(/^[a-y0-9$.]{1,6}$/)));
  fc.assert(
    fc.property(words, (list) => {
      const masked = masker(aliases)(list.join(' '));
      expect(values.filter((value) => masked.includes(value))).toEqual([]);
      expect(unmasker(aliases)(masked)).toBe(list.join(' '));
    }),
    { seed: 7 },
  );
});

test.each(['£4.95', 'US$ 1,204.95', '$4.95 USD', '14,95 €', '14.95 EUR', 'CHF 14.95', '49 kr', '500円', '14.95'])(
  'an amount is no address: %s',
  (value) => expect(inFact({ label: 'Shipping', value })).toEqual([]),
);

test('an address beside an amount is still caught', () => {
  const found = inFact({ label: 'Shipping', value: 'Apt 4.01\n97214\n1043 Alder Court $4.95' });
  expect(found.map(([, value]) => value)).toEqual(['Apt 4.01', '97214', '1043 Alder Court']);
});
