import fc from 'fast-check';
import { expect, test } from 'vitest';
import { each, layouts, plainTable } from './layouts';
import { cellsOf, ENGLISH, makeOrders, recordOf, sumOf } from './orders';
import { call, find, keepTabOpen, SITE, show } from './reading';

keepTabOpen();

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

test.for(['Number', 'Ref', 'Paid with', ''])(
  'a column of card numbers headed “%s” numbers no orders',
  async (label) => {
    const cards = ['4111111111111111', '5555 5555 5555 4444', '4242424242424242'];
    await show(
      plainTable(
        [label, 'Holder', 'Total'],
        cards.map((card, place) => [card, ['Ann Lee', 'Bo Ek', 'Cy Fox'][place], '$1.00']),
      ),
    );
    const [{ value }] = await call(SITE, 'queryTable', { op: 'list' });
    expect(value.table.rows.map((row) => row.find((cell) => /\d{4}/.test(cell)))).toEqual([
      '•••• 1111',
      '•••• 4444',
      '•••• 4242',
    ]);
    expect(Object.values((await find('Ann Lee'))[0][0])).toContain('•••• 1111');
  },
);

test.for([
  ['among like numbers that fail the check', [2, 3, 4, 5].map((last) => `411111111111111${last}`), '4111111111111111'],
  ['among other long numbers', ['123456789013', '987654321099', '5555555555554444'], '•••• 1111'],
  ['beside one mistyped', ['4111111111111112'], '•••• 1111'],
] as const)('a row’s number that could be a card’s, %s', async ([, others, shown]) => {
  const rows = [['4111111111111111', 'Ann Lee', '$1.00'], ...others.map((id) => [id, 'Bo Ek', '$2.00'])];
  await show(plainTable(['Number', 'Customer', 'Total'], rows));
  expect(await find('Ann Lee')).toMatchObject([[{ Number: shown }]]);
});

test('an email that only a link holds is found in a long table', async () => {
  const orders = makeOrders(40);
  const linked = ({ name, email }, place) => (place > 9 ? `<a href="mailto:${email}">${name}</a>` : name);
  await show(
    plainTable(
      ['Order', 'Customer', 'Total'],
      orders.map((order, place) => [order.id, linked(order, place), order.total]),
    ),
  );
  expect(await find(orders[30].email)).toMatchObject([[{ Order: orders[30].id }]]);
});

const card = ({ id, name, total }, attributes = '') =>
  `<div class="card" ${attributes}><div>${name}</div><div>${id}</div><div>2 items</div><div><span>Total</span> <b>${total}</b></div></div>`;

test.for([
  ['each a button', (orders) => each(orders, (order) => card(order, 'role="button"'))],
  [
    'in groups, one of them alone in its own',
    (orders) =>
      each(
        [orders.slice(0, 1), orders.slice(1, 3), orders.slice(3)],
        (some) => `<section><h2>Day</h2><div>${each(some, (order) => card(order))}</div></section>`,
      ),
  ],
  [
    'under a toolbar',
    (
      orders,
    ) => `<div class="line">${each(['Print', 'Export', 'Archive', 'More'], (verb) => `<button style="border-radius:4px">${verb}</button>`)}</div>
    <div>${each(orders, (order) => card(order, 'style="display:grid;grid-template-columns:repeat(4,165px)"'))}</div>`,
  ],
  [
    'with a count and a handle before the number',
    (orders) =>
      each(orders, (order, place) =>
        card({ ...order, name: `${place + 8}</div><div>@fan${place}9</div><div>${order.name}` }),
      ),
  ],
] as const)('cards %s', async ([, render]) => {
  const orders = makeOrders(9);
  await show(render(orders));
  const found = await find('1009', '1002');
  expect(found).toMatchObject([orders[0], orders[7]].map(({ id, total }) => [{ Number: id, Total: total }]));
  expect(await call(SITE, 'queryTable', { op: 'sum', column: 'Total' })).toMatchObject([
    { value: { value: sumOf(orders), rows: 9 } },
  ]);
});

test('a card names its badge, and a question may call its one amount the total', async () => {
  const orders = makeOrders(6);
  const badge = (text: string) => `<span style="background:#eee;border-radius:8px">${text}</span>`;
  await show(
    each(
      orders,
      ({ id, status, total }) => `<div class="card"><div>${id}</div>${badge(status)}<div>${total}</div></div>`,
    ),
  );
  const where = [{ column: 'Status', op: '=', value: 'Paid' }];
  expect(await call(SITE, 'queryTable', { op: 'sum', column: 'Total', where })).toMatchObject([
    { value: { value: sumOf(orders.filter(({ status }) => status === 'Paid')) } },
  ]);
});

test('further items on lines of their own, and a header said again, are not orders', async () => {
  const labels = ['Order', 'Customer', 'Town', 'Item', 'Total'];
  await show(
    plainTable(labels, [
      ['T-2501', 'Ann Lee', 'Oulu', 'Mug', '$5.00'],
      ['', '', '', 'Socks', ''],
      ['', '', '', 'Ladle', ''],
      labels,
      ['T-2502', 'Bo Ek', 'Pori', 'Towel', '$6.00'],
      ['', '', '', 'Mug', ''],
      ['T-2503', 'Cy Ng', 'Kemi', 'Mug', '$7.00'],
    ]),
  );
  expect(await find('2501')).toMatchObject([[{ Item: 'Mug; Socks; Ladle', Total: '$5.00' }]]);
  expect(await call(SITE, 'queryTable', { op: 'count' })).toMatchObject([{ value: { value: 3 } }]);
});

test('a long number in a note is not the order that it names', async () => {
  await show(
    plainTable(
      ['Order', 'Customer', 'Wish'],
      [
        ['988357065627608', 'Ann Lee', 'Same colour as 987249156627691'],
        ['988357065627611', 'Bo Ek', ''],
      ],
    ),
  );
  expect(await find('987249156627691')).toEqual([[]]);
});

test('a status with a tracking number under it keeps its lines, and groups by the first', async () => {
  const orders = makeOrders(6);
  await show(
    plainTable(
      ['Order', 'Status'],
      orders.map(({ id, status, zip }) => [id, `${status}<br>RM${zip}`]),
    ),
  );
  const [{ value }] = await call(SITE, 'glance', ['1006']);
  expect(value[0].orders[0].facts[1].value).toBe(`Shipped\nRM${orders[0].zip}`);
  expect(await call(SITE, 'queryTable', { op: 'group', column: 'Status' })).toMatchObject([
    { value: { value: { Paid: 2, Shipped: 2, Refunded: 2 } } },
  ]);
});

test('an order or a subtotal that leaves its first cells empty is not part of the order above', async () => {
  await show(
    plainTable(
      ['Date', 'Customer', 'Order', 'Status', 'Total'],
      [
        ['2026-03-01', 'Ann Lee', '#1001', 'Paid', '$10.00'],
        ['', '', '#1002', 'Refunded', '$20.00'],
        ['', '', '', 'Subtotal', '$30.00'],
        ['2026-03-02', 'Bo Ek', '#1003', 'Paid', '$5.00'],
      ],
    ),
  );
  expect(await find('1002')).toMatchObject([[{ Status: 'Refunded' }]]);
  expect(await call(SITE, 'queryTable', { op: 'sum', column: 'Total' })).toMatchObject([{ value: { value: 35 } }]);
});

test('two lists of cards side by side stay apart, and are counted together', async () => {
  const cards = (from: number, label: string) =>
    each(
      [0, 1, 2],
      (n) => `<div style="padding:4px"><div>#${from + n}</div><div>$1.00</div><div>${label}: DHL</div></div>`,
    );
  await show(
    `<div style="display:flex"><section>${cards(1001, 'Due')}</section><aside>${cards(1004, 'Carrier')}</aside></div>`,
  );
  expect(await find('1004')).toMatchObject([[{ Number: '#1004' }]]);
  expect(await call(SITE, 'queryTable', { op: 'count' })).toMatchObject([{ value: { value: 6 } }]);
});

test('the last order’s expansion is no pager, and a cell’s text area is searched unless it is a secret', async () => {
  const orders = makeOrders(24);
  const area = (attributes: string) => `<textarea rows="1" ${attributes}></textarea>`;
  await show(`<table><tr><th>Order<th>Parcel<th>Login<th>Purchase card${each(orders, ({ id }) => `<tr><td>${id}<td>${area('')}<td>${area('placeholder="Password"')}<td>5555555555554444`)}
    <tr><td colspan="4"><div>Tracking: 1Z999AA10123456784</div><div>Parcels: <a href="/p">2</a></div></table>
    <script>document.querySelectorAll('textarea').forEach((area, n) => { area.value = n % 2 ? 'hunter2' : 'RM' + (900000000 + n) + 'GB'; })</script>`);
  expect(await find('1Z999AA10123456784', 'RM900000002GB')).toMatchObject([
    [{ Order: 'ORD-1001' }],
    [{ Order: 'ORD-1023' }],
  ]);
  expect(JSON.stringify(await find('1023'))).not.toMatch(/hunter|5555/);
});

test('cards that have little in common but their numbers are a list, and the title’s count is no order', async () => {
  const tags = ['article', 'section', 'div', 'aside', 'header', 'form'];
  const card = (tag: string, n: number) =>
    `<div class="${tag}"><p>${n === 2 ? '<a href="#">' : '<b>'}№ ${7001 + n}${n === 2 ? '</a>' : '</b>'}</p><${tag}><b>Buyer ${'ABCDEF'[n]}</b><p>Kyiv</p><p>$${n + 1}.00</p></${tag}></div>`;
  await show(`<h1>Замовлення <small>6</small></h1>${each(tags, card)}`);
  expect(await find('7003', '6')).toMatchObject([[{ Number: '№ 7003' }], []]);
  expect(await call(SITE, 'queryTable', { op: 'count' })).toMatchObject([{ value: { value: 6 } }]);
});

test('a card’s number is not the tracking number that only some cards have', async () => {
  const card = (n: number) =>
    `<div class="card"><p>№ ${7001 + n}</p><p>$1.00</p>${n % 2 ? `<p>ТТН: 2045600052666${n}</p>` : ''}</div>`;
  await show(`<div>${each([0, 1, 2, 3], card)}</div>`);
  expect(await find('7002', '7003')).toMatchObject([[{ Number: '№ 7002' }], [{ Number: '№ 7003' }]]);
});

test('a card’s number may share its line with the date', async () => {
  const card = (n: number) =>
    `<div class="card"><p><a href="#">Заказ № ${7001 + n}</a> от 18.11.2026</p><p>Итого: 5 ₽</p></div>`;
  await show(`<div>${each([0, 1, 2], card)}</div>`);
  expect(await find('7002', '2026')).toMatchObject([[{ Итого: '5 ₽' }], []]);
});

test.for(['วิภา เจริญพานิช', 'प्रिया शर्मा'])('a name with vowel signs is found in a long list: %s', async (name) => {
  const orders = makeOrders(24);
  orders[20].name = name;
  await show(plainTable(ENGLISH, orders.map(cellsOf)));
  expect(await find(name)).toMatchObject([[{ Order: orders[20].id }]]);
});

test('cards whose numbers have random prefixes are a list', async () => {
  const card = (prefix: string, n: number) => `<li><p>${prefix}-${518300 + n}</p><p>$1.00</p></li>`;
  await show(`<ul>${each(['KUWJ', 'PXRS', 'ABQD', 'ZZTE', 'MOLK'], card)}</ul>`);
  expect(await find('pxrs 518301')).toMatchObject([[{ Number: 'PXRS-518301' }]]);
});

test.for([
  '<div><button disabled></button><button></button></div>',
  '<div><span>Σελίδα:</span><input value="1"><span>από 7</span></div>',
  '<p>din 74 comenzi</p>',
])('a list with a sign of more pages is not complete: %s', async (sign) => {
  await show(plainTable(ENGLISH, makeOrders(7).map(cellsOf)) + sign);
  expect(await call(SITE, 'queryTable', { op: 'count' })).toMatchObject([{ value: { complete: false } }]);
});

test('a site’s menu is not the header of the cards below it', async () => {
  const part = (label: string, value: string) =>
    `<div style="width:150px"><div class="muted">${label}</div><div>${value}</div></div>`;
  const card = (n: number) =>
    `<div style="display:flex">${part('Order', `#${1001 + n}`)}${part('Buyer', `Ann ${'ABCD'[n]}`)}${part('Total', `$${n}.00`)}</div>`;
  await show(
    `<div style="display:flex">${each(['Home', 'Sales', 'Help'], (name) => `<a href="#" style="width:80px">${name}</a>`)}</div><div>${each([0, 1, 2, 3], card)}</div>`,
  );
  expect(await find('1002')).toMatchObject([[{ Buyer: 'Ann B' }]]);
});

test.for([
  '<nav><span>1–10 of 45</span><button disabled>Delete selected</button><button>Archive all</button></nav>',
  '<div>Parcels <button disabled>−</button><input value="1"> of 3 <button>+</button></div>',
  '<ol><li class="active">1<li>2<li>3</ol>',
])('what only resembles a pager is not pressed: %s', async (controls) => {
  const tell = `<script>onclick = () => document.querySelector('tbody').replaceChildren()</script>`;
  await show(controls + plainTable(ENGLISH, makeOrders(10).map(cellsOf)) + tell);
  for (const _ of [1, 2])
    expect(await call(SITE, 'queryTable', { op: 'count' })).toMatchObject([{ value: { value: 10 } }]);
});

test('cards keep their cents, their first number, and their menus out of the status', async () => {
  const card = (n: number) =>
    `<div class="card"><p>Job: ${7001 + n}</p><p>${90210 + n} Berlin</p><h4>$120<small>.50</small></h4><button>Cancel ▾</button></div>`;
  await show(`<div>${each([0, 1, 2], card)}</div>`);
  const [[order], byPostcode] = await find('7001', '90210');
  expect([order, byPostcode]).toMatchObject([{ Job: '7001', Amount: '$120.50' }, []]);
  expect(JSON.stringify(order)).not.toContain('Cancel');
});

test('a card number that heads a card is hidden', async () => {
  const numbers = ['4111111111111111', '4242424242424242', '5555555555554444', '4012888888881881', '5105105105105100'];
  await show(
    `<div>${each(numbers, (number, n) => `<div class="card"><p>${number}</p><p>Ann ${'ABCDE'[n]}</p><p>$1.00</p></div>`)}</div>`,
  );
  const answers = JSON.stringify([await find('Ann B'), await call(SITE, 'queryTable', { op: 'list' })]);
  expect(answers).toContain('•••• 4242');
  expect(answers).not.toMatch(/\d{16}"/);
});
