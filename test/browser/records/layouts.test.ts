import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Chromium, launch, type View } from '../../harness';
import { pageCaller } from './in-page';
import { each, layouts, page, plainTable } from './layouts';
import { cellsOf, ENGLISH, makeOrders, recordOf, sumOf } from './orders';

let app: Chromium;
let tab: View;
let call: Awaited<ReturnType<typeof pageCaller>>;
let html = '';
const SITE = 'https://layouts.test/';

beforeAll(async () => {
  app = await launch();
  app.serve('layouts.test', () => new Response(html, { headers: { 'content-type': 'text/html' } }));
  await app.grant(SITE.slice(0, -1));
  call = await pageCaller(app);
  tab = await app.openTab(SITE);
});
afterAll(() => app.close());

async function show(body: string, attributes?: string) {
  html = page(body, attributes);
  await tab.page.reload();
}

async function find(...queries: string[]) {
  const [{ value, error }] = await call(SITE, 'glance', queries);
  expect(error).toBeUndefined();
  return value.map(({ orders }) =>
    orders.map(({ facts }) =>
      Object.fromEntries(facts.map(({ label, value }) => [label, value.replaceAll('\n', ' ')])),
    ),
  );
}

const fullWidth = (text: string) =>
  text.replace(/[!-~]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));
const LANGUAGES = [
  ['lang="en"', ENGLISH],
  ['lang="fr"', ['N° de commande', 'Date', 'Client', 'Courriel', 'Code postal', 'État', 'Montant']],
  ['lang="ja"', ['注文番号', '注文日', '氏名', 'メール', '郵便番号', '状態', '金額']],
  ['lang="ar" dir="rtl"', ['رقم الطلب', 'التاريخ', 'العميل', 'البريد', 'الرمز البريدي', 'الحالة', 'المبلغ']],
  // No word of these is known to the model.
  ['lang="sw"', ['Agizo', 'Tarehe', 'Mteja', 'Barua pepe', 'Sanduku', 'Hali', 'Kiasi']],
] as const;
const ID_FORMATS: [shown: (n: number) => string, typed: (n: number) => string][] = [
  [(n) => `#${n}`, (n) => `order ${n}`],
  [(n) => `ORD-${n}`, (n) => `ord ${n}`],
  [(n) => `SO ${n}`, (n) => `so${n}`],
  [(n) => `2026-0${n}`, (n) => `${n}`],
  [(n) => `ZAM/${n}/2026`, (n) => `${n}`],
  [(n) => `00000${n}`, (n) => `#${n}`],
  [(n) => `112-123${n}-7654321`, (n) => `112123${n}7654321`],
  [(n) => `A${n % 10}B${Math.floor(n / 10)}C`, (n) => `a${n % 10}b${Math.floor(n / 10)}c`],
  [(n) => fullWidth(`JP-${n}`), (n) => `jp-${n}`],
];

async function check(layout: string, language: number, format: number, count: number, pick: number) {
  const [attributes, labels] = LANGUAGES[language];
  const [shown, typed] = ID_FORMATS[format];
  const orders = makeOrders(count, shown);
  const place = pick % count;
  const [order, n] = [orders[place], 1000 + count - place];
  await show(layouts[layout]([...labels], orders.map(cellsOf)), attributes);
  const unaccented = order.name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  const [byId, byEmail, byName, ...none] = await find(
    typed(n),
    order.email.toUpperCase(),
    unaccented,
    typed(n * 10 + 1),
    order.zip,
  );
  for (const found of [byId, byEmail, byName]) expect(found).toMatchObject([recordOf(order, [...labels])]);
  expect(JSON.stringify(byId)).not.toMatch(/stale|Refund"/);
  expect(none).toEqual([[], []]);
  const [sum] = await call(SITE, 'queryTable', { op: 'sum', column: labels[6] });
  expect(sum).toMatchObject({ value: { value: sumOf(orders), rows: count, complete: true } });
}

test.for(Object.keys(layouts))('reads %s', (layout) => check(layout, 0, 1, 5, 4));

test('the same records give the same answers in any layout, language and id format', async () => {
  const choices = [
    fc.constantFrom(...Object.keys(layouts)),
    fc.nat(LANGUAGES.length - 1),
    fc.nat(ID_FORMATS.length - 1),
    fc.integer({ min: 3, max: 26 }),
    fc.nat(99),
  ] as const;
  await fc.assert(fc.asyncProperty(...choices, check), { seed: 4, numRuns: 25, endOnFailure: true });
});

test('lookalikes and passing mentions are not the order', async () => {
  await show(
    plainTable(
      ['Order', 'Customer', 'Postcode', 'Total', 'Replaces', 'Note'],
      [
        ['ORD-10421', 'Ann Leeson', '1042', '$1,042.00', 'ORD-1042', 'Gift for Ann Lee'],
        ['ORD-1043', 'Jürgen Groß', '8001', '1042', '', 'See ORD-1042'],
      ],
    ),
  );
  expect(await find('1042', 'ORD-1042', 'INV-1043', 'Ann Lee')).toEqual([[], [], [], []]);
  expect(await find('juergen gross', 'Groß, Jürgen', '１０４３')).toMatchObject(Array(3).fill([{ Order: 'ORD-1043' }]));
});

test('an expansion row belongs to the order above it, and a spanned date to each order', async () => {
  await show(`<table><tr><th>Day<th>Order<th>Customer<th>Total</tr>
    <tr><td rowspan="2">2026-03-01<td>#501<td>Ann Lee<td>$5.00</tr><tr><td>#502<td>Bo Ek<td>$6.00</tr>
    <tr><td colspan="4"><dl><dt>Tracking<dd>1Z999AA10123456784</dl></tr>
    <tr><td>2026-03-02<td>#503<td>Cy Ng<td>$7.00</tr></table>`);
  expect(await find('1z999aa1 0123456784')).toEqual([
    [{ Day: '2026-03-01', Order: '#502', Customer: 'Bo Ek', Total: '$6.00', Tracking: '1Z999AA10123456784' }],
  ]);
  const [{ value }] = await call(SITE, 'glance', ['502']);
  expect(value[0].orders[0].facts.at(-1)).toMatchObject({
    note: 'UPS',
    href: expect.stringContaining('1Z999AA10123456784'),
  });
});

test('cards with no labels', async () => {
  const orders = makeOrders(4);
  await show(
    `<ul>${each(orders, ({ id, name, status, total }) => `<li class="card"><h3>${id} · ${name}</h3><span>${status}</span> <b>${total}</b></li>`)}</ul>`,
  );
  const [[found]] = await find(orders[2].name);
  expect(Object.values(found)).toEqual([orders[2].id, orders[2].name, orders[2].status, orders[2].total]);
});

test('a detail page is one order with its lines, and its products are not orders', async () => {
  await show(`<h1>Commande n° 000001042</h1><table><tr><th>Statut<td>Expédiée<tr><th>Client<td>Zoé Léger</table>
    <div><label for="card">Carte</label><input id="card" autocomplete="cc-number" value="4000056655665556"></div>
    <p>Paiement : 4242 4242 4242 4242</p><p>Commande précédente : 000000977</p>
    ${plainTable(
      ['Réf.', 'Produit', 'Prix'],
      [
        ['77120', 'Théière', '24,00 €'],
        ['77121', 'Tasse', '6,50 €'],
      ],
    )}`);
  const [[order], ...none] = await find('1042', '77120', '977');
  expect(order).toMatchObject({
    Statut: 'Expédiée',
    Client: 'Zoé Léger',
    Paiement: '•••• 4242',
    'Line 2': '77121 Tasse 6,50 €',
  });
  expect(JSON.stringify(order)).not.toMatch(/5556|977/);
  expect(none).toEqual([[], []]);
});

test('a detail page keeps its sections, its totals and a name that looks like a label', async () => {
  const section = (title: string, body: string) => `<div class="part"><div><b>${title}</b></div>${body}</div>`;
  await show(`<h1>#1042</h1><div><div><b>Zoé Léger</b></div><div>zoe@example.com</div></div>
    <div>${section('Billing address', '<address>Z. Léger<br>4128 Elm Lane<br>Madison<br>WI<br>USA</address>')}
    ${section('Shipping address', '<address>Bo Ek<br>5220 Oak Lane<br>Austin<br>TX<br>USA</address>')}</div>
    <table><thead><tr><th>Item<th>Qty<th>Price<tbody><tr><td>Teapot<td>1<td>$24.00<tr><td colspan="2">Tax<td>$2.00
    <tfoot><tr><th colspan="2">Total<td>$26.00</table>`);
  const [[order], ...others] = await find('1042', 'zoe leger', 'Bo Ek', '4128');
  expect(order).toMatchObject({
    'Shipping address': 'Bo Ek 5220 Oak Lane Austin TX USA',
    'Line 1': 'Teapot 1 $24.00',
    Tax: '$2.00',
    Total: '$26.00',
  });
  expect(others).toEqual([[order], [order], []]);
});

test('a name is read without its avatar, and after a label inside its cell', async () => {
  const avatar = '<div style="width:24px;height:24px">AL</div>';
  await show(
    plainTable(
      ['Order', 'Customer'],
      [
        ['#501', `${avatar}Ann Lee`],
        ['#502', 'Buyer name: Bo Ek<br>Note: Ann Lee'],
      ],
    ),
  );
  expect(await find('Ann Lee', 'Bo Ek')).toMatchObject([[{ Customer: 'Ann Lee' }], [{ Order: '#502' }]]);
});

test('a table question reads the lines of a cell one by one', async () => {
  await show(
    plainTable(
      ['Order', 'Status', 'Total'],
      [
        ['#501', 'Shipped<br>3 May', '$5.00<br>2 items'],
        ['#502', 'Not shipped', '$6.00<br>1 item'],
      ],
    ),
  );
  const where = [{ column: 'Status', op: '=', value: 'shipped' }];
  expect(await call(SITE, 'queryTable', { op: 'sum', column: 'Total', where })).toMatchObject([
    { value: { value: 5 } },
  ]);
});

test.for(['Order (#1042)', 'Order details – 1042', 'Agizo #1042'])(
  'the heading “%s” names the order',
  async (title) => {
    await show(`<h3>${title}</h3>${plainTable(['Bill to', 'Ship to'], [['Ann Lee<br>Lviv 18428', 'Bo Ek<br>Lviv 18428']])}
    ${plainTable(
      ['Date', 'Entry', 'Paid'],
      [
        ['1.5.2026', 'Merged with 18102 by hand', '9.00 грн'],
        ['2.5.2026', 'Sent', '1.00 грн'],
      ],
    )}
    <footer>Refund $870.00 by Friday</footer>`);
    const [[order], ...none] = await find('1042', '18428', '18102');
    expect(order).toMatchObject({ 'Ship to': 'Bo Ek Lviv 18428' });
    expect(JSON.stringify(order)).not.toContain('870');
    expect(none).toEqual([[], []]);
  },
);

test('a page with no order numbers gives no sure answer', async () => {
  await show(plainTable(['Name', 'Town', 'Paid'], [['Ann Lee', 'Lviv', '$1.00']]));
  expect(await call(SITE, 'glance', ['1042'])).toMatchObject([{ value: [{ count: 0, complete: false }] }]);
});

test('an order number that passes a Luhn check stays whole, and a card number beside it does not', async () => {
  await show(
    plainTable(
      ['Ref', 'Paid with', 'Total'],
      [
        ['4111111111111111', '4242424242424242', '$1.00'],
        ['4111111111111112', 'Cash', '$2.00'],
      ],
    ),
  );
  expect(await find('4111111111111111')).toEqual([
    [{ Ref: '4111111111111111', 'Paid with': '•••• 4242', Total: '$1.00' }],
  ]);
});
