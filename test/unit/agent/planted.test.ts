// Personal values are planted in each kind of tool's source, and none may stand in a request.
import '../http-tools/rig';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import httpGroup from '../../../src/background/commands/http-tools';
import shopGroup from '../../../src/background/commands/shops';
import { readCsv } from '../../../src/formats/csv';
import { passagesOf } from '../../../src/formats/passages';
import { runQuery } from '../../../src/page/query/run';
import { outputOf } from '../../../src/services/mcp/result';
import { addDocuments } from '../../../src/store/documents/library';
import { httpTool } from '../../../src/store/settings/http-tools';
import { refundCap } from '../../../src/store/settings/shops';
import { changesBetween } from '../../../src/tabs/act/changes';
import inventory from '../../../tools/desk/check-inventory';
import delegate from '../../../tools/desk/delegate';
import orderStatus from '../../../tools/desk/get-order-status';
import definedTools from '../../../tools/desk/http-tools';
import refund from '../../../tools/desk/issue-refund';
import subscription from '../../../tools/desk/lookup-user-subscription';
import searchDocuments from '../../../tools/desk/search-internal-documents';
import readPage from '../../../tools/page/read-page';
import readSelection from '../../../tools/page/read-selected-text';
import { call } from '../../mocks/anthropic';
import { mockShopify, mockStripe, mockWooCommerce, SHOP_MOCKS } from '../../mocks/shops';
import { run, web } from '../http-tools/rig';
import { read, rig } from './rig';

const tab = vi.hoisted(() => ({ text: '' }));
const pageOf = (text) => ({ title: 'Shop', url: 'https://shop.test/', text, notes: [], grants: [] });
vi.mock('../../../src/tabs/page-text', () => ({ pageAsText: async () => pageOf(tab.text) }));
vi.mock('../../../src/tabs/selection', () => ({ selectedText: async () => ({ text: tab.text, context: '' }) }));

const word = fc.stringMatching(/^[QXZÅŁ][aeiouëø][qxz][aeiou][qxzß]{2}$/);
const people = fc
  .record({
    first: word,
    last: fc.tuple(fc.constantFrom('', "O'", 'Mc', 'van der '), word).map((parts) => parts.join('')),
    road: word,
    town: word,
    zip: fc.integer({ min: 10_000, max: 99_999 }),
    mailbox: fc.stringMatching(/^q[xz]{3}(\.o'|\+|_)z[qx]{3}$/),
    phone: fc.stringMatching(/^(079 \d{3} \d\d \d\d|\+44 20 7946 \d{4}|\(503\) 555-\d{4}|612 \d\d \d\d \d\d)$/),
    digits: fc.integer({ min: 5_035_550_000, max: 5_035_559_999 }),
  })
  .map((it) => ({
    ...it,
    name: `${it.first} ${it.last}`,
    street: `12 ${it.road} Road`,
    city: `${it.zip} ${it.town}`,
    email: `${it.mailbox}@example.com`,
  }));

let seed = 11;

/** Has the chat call the tool directly. */
const directly = (chat) => chat.api.script([call('tool')]);

/** Runs `source` for many people, and gives the model what it returns or throws. `shows` proves that it got there. */
async function expectNoLeak(source, { shows = /\[(NAME|ADDRESS|PHONE|EMAIL)_\d+\]/, script = directly } = {}) {
  const fetchFromWeb = fetch;
  const check = async (person) => {
    vi.stubGlobal('fetch', fetchFromWeb);
    const output = (async () => source(person))();
    await output.catch(() => {});
    const chat = rig({ masked: true, tools: [read('tool', () => output), delegate] });
    script(chat);
    await chat.ask('Look');
    const { first, last, road, town, zip, mailbox, phone, digits } = person;
    const planted = [first, last.slice(-6), road, town, zip, mailbox.slice(0, 4), mailbox.slice(-4), phone, digits];
    const results = chat.api.requests.map(({ messages }) => messages.at(-1).content[0].content);
    const sent = JSON.stringify(results);
    const leaked = planted.filter(
      (value) => sent.includes(value) || sent.includes(inAscii(String(value)).replaceAll('\\', '\\\\')),
    );
    expect(leaked, sent.slice(0, 2000)).toEqual([]);
    expect(JSON.stringify(results.at(-1))).toMatch(shows);
  };
  await fc.assert(fc.asyncProperty(people, check), { seed: seed++, numRuns: 3, endOnFailure: true });
  vi.stubGlobal('fetch', fetchFromWeb);
}

const inAscii = (json) =>
  json.replace(/[^\n -~]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`);

const DATA = {
  'parts of a name': (p) => ({ customer: { first: p.first, last: p.last, phone: p.digits } }),
  'an address in parts': (p) => ({ shipping_address: { line1: p.street, city: p.town, zip: p.zip } }),
  'camel case': (p) => ({ billTo: { givenName: p.first, locality: p.town }, phones: [{ number: `${p.digits}` }] }),
  recipients: (p) => ({ recipients: [p.name], cc: [p.email] }),
  'columns and rows': (p) => ({ columns: ['Id', 'Customer', 'Phone'], rows: [[1, p.name, p.digits]] }),
  'typed columns': (p) => ({ data: [[p.street, p.first]], fields: [{ name: 'address' }, { name: 'buyer' }] }),
  'a sheet': (p) => ({
    values: [
      ['Id', 'Name', 'Address'],
      ['1', p.name, `${p.street}\n${p.city}`],
    ],
  }),
  'named fields': (p) => [{ name: 'Recipient', value: p.name }],
  'JSON in a string': (p) => ({ payload: JSON.stringify({ customer: `${p.first} "Q" ${p.last}` }) }),
  'a reply that is cut': (p) => ({ customer: { first: p.first }, filler: 'x '.repeat(12_000) }),
};

test.each(Object.entries(DATA))('HTTP and MCP tools, and their errors: %s', async (_, dataOf) => {
  const tool = httpTool.parse({
    name: 'crm',
    description: 'CRM',
    parameters: [],
    method: 'GET',
    url: 'https://api.test/',
    headers: [],
  });
  await httpGroup.commands.save({ tool, secrets: {} });
  const [crm] = await definedTools();
  for (const isError of [false, true]) {
    await expectNoLeak((person) => {
      web.hosts.set('api.test', () => Response.json(dataOf(person), { status: isError ? 409 : 200 }));
      return run(crm, {});
    });
    await expectNoLeak((person) => {
      const text = `Found:\n${inAscii(JSON.stringify(dataOf(person), null, 2))}`;
      return outputOf('CRM', { content: [{ type: 'text', text }], isError }, []);
    });
  }
});

async function connect(mock) {
  const shop = mock();
  web.hosts.set(shop.host, shop.handle);
  await shopGroup.commands.connect({ shop: shop.id, ...shop.credentials });
  return shop;
}

test.each(Object.entries(SHOP_MOCKS))('%s: orders and refunds', async (_, mock) => {
  const shop = await connect(mock);
  await shopGroup.commands.allowRefunds({ shop: shop.id, refunds: true });
  await refundCap.set({ USD: 500 });
  const orderOf = ({ name, email, phone, first, last, street: line1, town: city, zip }) => {
    const order = shop.addOrder({ number: String(1042 + shop.orders.length), name, email, phone });
    Object.assign(order.address, { first, last, line1, city, postcode: String(zip) });
    return order.number;
  };
  const refunding = (amount) => (person) =>
    run(refund, { order_id: orderOf(person), amount, currency: 'USD', reason: 'Torn' }, crypto.randomUUID());
  await expectNoLeak((person) => run(orderStatus, { order_id: orderOf(person) }));
  await expectNoLeak((person) => orderOf(person) && run(orderStatus, { email: person.email }));
  await expectNoLeak(refunding(5), { shows: /succeeded/ });
  await expectNoLeak(refunding(400), { shows: /148\.00/ });
});

test.each([mockStripe, mockWooCommerce])('a subscription, whose plan is not taken for a name (%#)', async (mock) => {
  const shop = await connect(mock);
  const source = ({ name, email }) => {
    shop.subscriptions.push({ email, plan: 'Coffee Club', status: 'active' });
    return run(subscription, { email: `${name} <${email}>` });
  };
  await expectNoLeak(source, { shows: /Coffee Club/ });
});

test.each([mockShopify, mockWooCommerce])('stock, whose product is not taken for a name (%#)', async (mock) => {
  const shop = await connect(mock);
  const source = ({ email }) => {
    const sku = `APRON-${shop.products.length}`;
    shop.products.push({ sku, name: `Linen Apron, held for ${email}`, quantity: 1 });
    return run(inventory, { sku });
  };
  await expectNoLeak(source, { shows: /Linen Apron, held for \[EMAIL/ });
});

const DOCUMENTS = {
  'a sheet': (p) => readCsv(`Customer,Address,Phone,Tier\n${p.name},"${p.street}\n${p.city}",${p.digits},Gold`),
  'a table': (p) => [
    {
      kind: 'table',
      names: ['Tier', 'Customer', 'Ship to', 'Phone'],
      rows: [['Gold', p.name, p.street, `${p.digits}`]],
    },
  ],
  'an address of several lines': (p) => [
    { kind: 'paragraph', text: `Gold\nShip to: ${p.name}\n${p.street}\n${p.city}` },
  ],
};

test.each(Object.entries(DOCUMENTS))('documents: %s', (_, blocksOf) =>
  expectNoLeak(async (person) => {
    await addDocuments([{ name: 'Accounts', passages: passagesOf(blocksOf(person)) }]);
    return run(searchDocuments, { query: person.first });
  }),
);

test('jobs, and the answers that they bring back', () =>
  expectNoLeak((person) => ({ result: PAGES['a customer’s section'](person) }), {
    script({ api }) {
      api.script([call('delegate', { tasks: ['Who is it?'] })], [call('tool')], ({ messages }) =>
        messages
          .at(-1)
          .content[0].content.match(/\[[A-Z]+_\d+\]/g)
          .join(', then '),
      );
    },
  }));

const PAGES = {
  'a table': (p) => `| Order | Customer | Ship to\n|---\n| [#1](e1) | [${p.name}](e2) | ${p.street}, ${p.city}`,
  'a grid with no markup': (p) => `Order | Customer | Total\n#1 | ${p.name} | $5.00`,
  'pairs of several lines': (p) => `Ship to: ${p.name}\n${p.street}\n${p.city}\nPhone: [${p.digits}](e1) [Call](e2)`,
  'rows of pairs': (p) => `| Status | Paid\n| Buyer | ${p.first}\n| Address | ${p.street}`,
  'a heading with a button': (p) =>
    `### Shipping address [Edit](button)\n${p.first}\n${p.street}\n${p.town}\n${p.phone}`,
  'a customer’s section': (p) =>
    `## Customer\n[Edit](e1 button)\n[${p.name}](e2)\n3 orders\nEmail: ${p.email}\n${p.street}\nCity: ${p.town}`,
  'a heading that is a link': (p) => `## [Customer](e1) [Edit](e2)\n${p.name}`,
  'a plain label': (p) => `Billing address | [Edit](button)\n${p.name}\n${p.street}\n${p.city}`,
  'two addresses abreast': (p) => `Billing address | Shipping address\n${p.name} | ${p.street}`,
  'struck text': (p) => `Customer: ~~${p.first}~~ ${p.last}\n## Ship to\n~~${p.street}~~\n${p.city}`,
  'a form': (p) => `[First name: ${p.first}](e1 textbox) [Street: ${p.street}](e2 textbox)`,
  'a menu': (p) => `[Customer: None](e1 select of None / ${p.name})`,
};
const FILLER = Array.from({ length: 1500 }, (_, line) => `Line ${line}`).join('\n');

test('what an action quotes, when it leaves the site and no page is read afterwards', () =>
  expectNoLeak(({ name }) => {
    const { labelled, ...rest } = changesBetween(pageOf(`Customer: ${name}`), { note: 'The tab left.' });
    return { result: { done: [`Clicked "${name}".`], ...rest }, labelled };
  }));

test.each(Object.entries(PAGES))('page text: %s', async (_, textOf) => {
  const empty = Object.fromEntries(
    ['first', 'last', 'name', 'street', 'city', 'town', 'phone', 'digits', 'email'].map((key) => [key, '—']),
  );
  await expectNoLeak((person) => {
    tab.text = textOf(person);
    return run(readPage, {});
  });
  await expectNoLeak((person) => {
    const { labelled, ...result } = changesBetween(pageOf(textOf(empty)), { after: pageOf(textOf(person)) });
    return { result, labelled };
  });
  await expectNoLeak((person) => ({ result: { orders: [{ Order: '#1' }], details: [textOf(person)] } }));
});

test('a passage of a page, whose heading is left out', () =>
  expectNoLeak(({ name, street, city, zip }) => {
    tab.text = `${FILLER}\n\nShipping address\n${name}\n${street}\nFlat 2\nFloor 3\n${city}`;
    return run(readPage, { query: String(zip) });
  }));

test('an order’s card', () =>
  expectNoLeak(({ name, street }) => {
    const order = {
      title: '#1',
      facts: [],
      tables: [{ columns: ['Recipient'], rows: [[name]] }],
      text: `## Ship to\n${street}`,
    };
    return { result: { nearby: `${name} ${street}` }, card: { type: 'orders', summary: '', orders: [order] } };
  }));

test('a selection', () =>
  expectNoLeak(({ email, phone }) => {
    tab.text = `Write to ${email}, or\ncall ${phone}.`;
    return run(readSelection, {});
  }));

test.each([
  { op: 'list' },
  { op: 'group', column: 'Customer' },
  { op: 'max', column: 'Total' },
  { op: 'sum', column: 'Customer' },
  { op: 'sum', column: 'Ship to' },
  { op: 'count', where: [{ column: 'Customer', op: '=', value: 'Nobody' }] },
])('a table query: %j', (query) =>
  expectNoLeak(({ first, last, street, digits }) => {
    const rows = [
      [`${first} "Q", of a firm with a name so long that a note cuts it short`, street, `${digits}`, '$5'],
      [`~~${last}~~`, street, '', '$1'],
    ];
    const {
      table: _,
      labelled,
      ...result
    } = runQuery({ columns: ['Customer', 'Ship to', 'Phone', 'Total'], rows }, query);
    return { result, labelled };
  }),
);
