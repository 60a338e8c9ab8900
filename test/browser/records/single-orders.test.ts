import { expect, test } from 'vitest';
import { each, plainTable } from './layouts';
import { cellsOf, ENGLISH, makeOrders } from './orders';
import { detailsOf, find, keepTabOpen, show } from './reading';

keepTabOpen();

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
    'Commande précédente': '000000977',
  });
  const whole = await detailsOf('1042');
  expect(whole.tables[0].rows[1]).toEqual(['77121', 'Tasse', '6,50 €']);
  expect(JSON.stringify(whole)).not.toMatch(/5556|4242 4242/);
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
  expect(order).toEqual({ Order: '#1042', Tax: '$2.00', Total: '$26.00' });
  expect(await detailsOf('1042')).toMatchObject({
    tables: [{ columns: ['Item', 'Qty', 'Price'], rows: [['Teapot', '1', '$24.00']] }],
    text: expect.stringContaining('Shipping address\nBo Ek\n5220 Oak Lane\nAustin\nTX\nUSA'),
    details: expect.stringMatching(/Zoé Léger\nzoe@example.com\n.*\| Teapot \| 1 \| \$24.00\n/s),
  });
  expect(others).toEqual([[order], [order], []]);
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

const PAIRS = { Customer: 'Zoé Léger', Payment: 'Bank transfer', Total: '$26.00', Refunded: '$2.00' };
const pairs = (render: (label: string, value: string) => string) =>
  each(Object.entries(PAIRS), ([label, value]) => render(label, value));
const terms = pairs((label, value) => `<dt>${label}<dd>${value}`);

test.for([
  [
    'pale, in one flat box',
    `<div><h2>About</h2>${pairs((label, value) => `<p class="muted">${label}</p><p>${value}</p>`)}</div>`,
  ],
  [
    'links to their help',
    pairs((label, value) => `<div><div><a href="#help" class="muted">${label}</a></div><div>${value}</div></div>`),
  ],
  [
    'under their values',
    `<div class="line" style="height:auto">${pairs((label, value) => `<div><div>${value}</div><div class="muted">${label}</div></div>`)}</div>`,
  ],
  [
    'two pairs to a line',
    `<div style="display:grid;grid-template-columns:repeat(4,1fr)">${pairs((label, value) => `<div class="muted">${label}</div><div>${value}</div>`)}</div>`,
  ],
])('labels that only look like labels, %s, stay in the text with their values', async ([, body]) => {
  await show(`<h1>Order 1042</h1>${body}`);
  const [[order]] = await find('1042');
  expect({ Order: '1042', ...PAIRS }).toMatchObject(order);
  const { details } = await detailsOf('1042');
  for (const text of Object.entries(PAIRS).flat()) expect(details).toContain(text);
});

test.for([
  [
    'in a column beside the values',
    `<table><tr><td>${pairs((label) => `<div>${label}:</div>`)}<td>${pairs((_, value) => `<div>${value}</div>`)}</table>`,
  ],
  [
    'of form fields',
    `<div>${pairs((label, value) => `<div><label for="${label}">${label}</label><input id="${label}" value="${value}"></div>`)}</div>`,
  ],
])('labels that are %s', async ([, body]) => {
  await show(`<h1>Order 1042</h1>${body}`);
  expect(await find('1042')).toMatchObject([[{ Order: '1042', ...PAIRS }]]);
});

test.for([
  ['an invoice number', '<h1>Edit invoice</h1><p><label>Invoice number</label> <b>INV-1042</b></p>'],
  ['a line under an amount', '<div><h1>$126.00</h1><span>Order INV-1042</span></div>'],
  ['large type alone', '<div style="font-size:20px">INV-1042</div>'],
])('an order named by %s', async ([, title]) => {
  await show(`${title}<dl>${terms}</dl>`);
  expect(await find('inv1042', 'zoe leger')).toMatchObject([[PAIRS], [PAIRS]]);
});

test('an order is found by each of its numbers', async () => {
  await show(`<dl><dt>Order number<dd>N7QX42LD<dt>Shop’s order<dd>700412${terms}</dl>`);
  expect(await find('n7qx42ld', '700412')).toMatchObject([[PAIRS], [PAIRS]]);
});

test('a dialog over a list adds to its row, and its spelling stands', async () => {
  await show(`${plainTable(ENGLISH, makeOrders(12).map(cellsOf))}
    <div role="dialog"><h2>Zobrazit ORD-1005</h2><dl><dt>Date<dd>26 March${terms}</dl></div>`);
  expect(await find('zoe leger')).toMatchObject([[{ Order: 'ORD-1005', Date: '26 March', Payment: 'Bank transfer' }]]);
});

test('the site’s own bar is left out, and items with no header stay in the text', async () => {
  const item = (name: string) => `<div class="item"><div>${name}</div><div>2 ×</div><div>$13.00</div></div>`;
  await show(`<div><b>Back office</b> <span>Sign out</span></div>
    <div><a href="#list">← Orders</a><h1>Order 1042</h1><div>${item('Teapot')}${item('Mug')}</div><dl>${terms}</dl></div>`);
  expect(await find('1042')).toEqual([[{ Order: '1042', ...PAIRS }]]);
  const { details, text } = await detailsOf('1042');
  expect(text).toContain('Teapot\n2 ×\n$13.00\nMug\n2 ×\n$13.00');
  expect(details).not.toContain('Sign out');
});

test('a ticket’s status is not its order’s', async () => {
  const ticket = '<p>Ticket 7731</p><dl><dt>Status<dd>Open<dt>Priority<dd>High</dl>';
  await show(`${ticket}<dl><dt>Order number<dd>FW-1042</dl>`);
  expect(await find('FW-1042')).toEqual([[]]);
  await show(`${ticket}<section><h3>Order FW-1042</h3><dl>${terms}</dl></section>`);
  expect(await find('FW-1042')).toEqual([[{ Order: 'FW-1042', ...PAIRS }]]);
});

test.for(['<h1>Payment</h1><dl><dt>Card number', '<h1>Order #1042</h1><dl><dt>Card used for order'])(
  'a card number is never taken for an order’s: %s',
  async (start) => {
    await show(`${start}<dd>4111111111111111${terms}</dl>`);
    expect(JSON.stringify(await find('zoe leger'))).not.toMatch(/4111/);
  },
);

test('a customer whose id is the order’s number is not joined to it', async () => {
  const people = makeOrders(6, String).map(({ id, name, email }) => [id, name, email]);
  await show(`<h1>Order #1004</h1><dl>${terms}</dl>${plainTable(['ID', 'Name', 'Email'], people)}`);
  expect(await find('zoe leger')).toEqual([[{ Order: '#1004', ...PAIRS }]]);
});

test('a customer whose id is the open order’s number is no second order', async () => {
  const people = makeOrders(6, String).map(({ id }) => [id, 'Sam Holt', `staff${id}@example.com`]);
  await show(`<h1>Order #1004</h1><dl>${terms}</dl>${plainTable(['ID', 'Name', 'Email'], people)}`);
  expect(await find('1004')).toEqual([[{ Order: '#1004', ...PAIRS }]]);
});

test('a name in a note is a mention, even after a colon', async () => {
  await show(`<h1>Order #1042</h1><section><h2>Order notes</h2><p>Ask: Bo Ek</p></section>
    <section><h2>Summary</h2><p>Customer: Ann Lee</p><p>Total: $5.00</p></section>`);
  expect(await find('Bo Ek', 'Ann Lee')).toEqual([
    [],
    [{ Order: '#1042', Ask: 'Bo Ek', Customer: 'Ann Lee', Total: '$5.00' }],
  ]);
});

test.for(['Shipment history', 'History', 'Customer and notes', 'Notes'])(
  'labelled values under “%s” are the order’s',
  async (title) => {
    await show(`<h1>Order #1042</h1><p>Total: $5.00</p><section><h2>${title}</h2><p>Customer: Ann Lee</p>
    <p>Tracking: 1Z999AA10123456784</p><p>Paid with: 4111 1111 1111 1111</p></section>`);
    const order = { Order: '#1042', Customer: 'Ann Lee', 'Paid with': '•••• 1111' };
    expect(await find('Ann Lee', '1Z999AA10123456784')).toMatchObject([[order], [order]]);
  },
);

test('a reference that could be a card’s number is shown only to whoever asks by it', async () => {
  await show('<h1>Details</h1><dl><dt>Reference<dd>4111111111111111<dt>Customer<dd>Ann Lee<dt>Total<dd>$5.00</dl>');
  expect(await find('Ann Lee', '4111111111111111')).toMatchObject([
    [{ Reference: '•••• 1111' }],
    [{ Reference: '4111111111111111' }],
  ]);
});

test('another customer’s order of the same number is a second match', async () => {
  const rows = makeOrders(6, String).map(({ id }) => [id, `Buyer ${id.at(-1)}`, `b${id}@example.com`, 'Open']);
  await show(`<h1>Order #1004</h1><dl>${terms}</dl>${plainTable(['No.', 'Buyer', 'Email', 'Status'], rows)}`);
  expect(await find('1004')).toMatchObject([[{ Order: '#1004' }, { 'No.': '1004' }]]);
});

test('labels are found after a bullet, and in a column beside their values', async () => {
  await show(`<h1>Order #1042</h1><div><span>12.11.2026 18:42</span> · <span><span>Channel:</span> <span>Web</span></span> <button>Resend</button></div>
    <div style="display:flex"><div><p>Carrier<p>Total</div><div><p>DHL<p>$5.00</div></div>`);
  expect(await find('1042')).toMatchObject([[{ Channel: 'Web' }]]);
  expect((await detailsOf('1042')).details).toContain('Carrier | DHL\nTotal | $5.00');
});

test('tiles side by side, a legend over pairs, a name in two parts and a status menu are each read', async () => {
  await show(`<h1>Order #1042</h1><div><button>Shipped</button><ul hidden><li>Paid<li>Shipped</ul></div>
    <div style="display:flex"><div><p class="muted">Carrier<p>DHL</div><div><p class="muted">Total<p>$5.00</div></div>
    <fieldset><legend>Payment</legend><ul><li><b>Method:</b> Cash<li><b>Parts:</b> 1</ul></fieldset>
    <p><span>Jonah</span> <span>Kettering</span><br><span>7 Mill Wynd</span><br><span>York</span><br><span>United Kingdom</span></p>`);
  const [[order]] = await find('jonah kettering');
  expect(order).toEqual({ Order: '#1042', Method: 'Cash', Parts: '1' });
  expect((await detailsOf('1042')).details).toMatch(/\[Shipped\]\(button\).*Carrier\sDHL.*Total\s\$5.00/s);
});

test('colons of their own, pairs two to a line, and fields inside their labels', async () => {
  await show(`<h1>Order no 1042 <small>of 18.11.2026</small></h1><button>Paid ▾</button><label>Stage <select><option>New<option selected>Packed</select></label>
    <div class="line"><p>Store<p>:<p>Leeds</div><div><b>Till</b><span>: <span>Four</span></span></div>
    <table><tr><th>Carrier<td>DHL<th>Parcel<td>4679-2569-1826</table><p>Total: $5.00</p>
    <p>Buyer: 中村 花子 様 [会員]</p><div><p class="muted">Notes</p><p>Ask: Bo Ek</p></div>`);
  const [[order], byName, mentioned] = await find('1042', '中村花子', 'Bo Ek');
  expect(order).toMatchObject({
    Stage: 'Packed',
    Store: 'Leeds',
    Till: 'Four',
    Carrier: 'DHL',
    Parcel: '4679-2569-1826',
  });
  expect((await detailsOf('1042')).details).toContain('[Paid ▾](button)');
  expect([byName, mentioned]).toEqual([[order], []]);
});

test('a link after the number is no part of it', async () => {
  await show('<p>订单编号：837492056140912 <a href="#">复制</a></p><p>实收款：¥166.45</p>');
  expect(await find('837492056140912')).toMatchObject([[{ 订单编号: '837492056140912' }]]);
});

test('bold labels over pale values, and a tracking number typed in groups like the order’s own', async () => {
  const pairs = {
    Created: 'Nov 9, 2026',
    Source: 'Online',
    Email: 'ann@example.com',
    Tracking: '10482736519',
    Total: '$5.00',
  };
  const row = ([label, value]: string[]) => `<div><div><b>${label}</b></div><div class="muted">${value}</div></div>`;
  await show(`<h1>Order 58213907-0142-1</h1>${each(Object.entries(pairs), row)}`);
  expect((await detailsOf('104 8273 6519')).details).toContain(Object.entries(pairs).flat().join('\n'));
});

test('a number in small type is the order’s, over however many items', async () => {
  const items = makeOrders(10).map(({ zip }) => [zip, 'Mug', '$1.00']);
  await show(`<h1>Order <small>1042</small></h1>${plainTable(['ID', 'Item', 'Price'], items)}`);
  expect(await find('1042')).toMatchObject([[{ Order: '1042' }]]);
});

test('a card number under a card’s heading is hidden, even as a reference', async () => {
  await show(
    `<h1>Order #1042</h1><p>Total: $5.00</p><section><h2>Credit card</h2><dl><dt>Brand<dd>Visa<dt>Ref<dd>4111111111111111</dl></section>`,
  );
  expect(await find('1042')).toMatchObject([[{ Ref: '•••• 1111' }]]);
});

test('a card number under a card’s label is hidden, even as a reference', async () => {
  await show(
    `<h1>Order #1042</h1><p>Total: $5.00</p><dl><dt>Credit card<dd><p>Ref: 4111111111111111</p><p>Brand: Visa</p></dl>`,
  );
  expect(await find('1042')).toMatchObject([[{ Ref: '•••• 1111', Brand: 'Visa' }]]);
});
