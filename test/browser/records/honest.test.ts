// Pages on which an answer is right, or says why it may not be.
import { expect, test } from 'vitest';
import { each, plainTable } from './layouts';
import { cellsOf, ENGLISH, makeOrders, sumOf } from './orders';
import { call, detailsOf, find, keepTabOpen, SITE, show } from './reading';

keepTabOpen();

const ask = async (query: object) => (await call(SITE, 'queryTable', query))[0].value;
const sum = (where = []) => ask({ op: 'sum', column: 'Total', where });
const glance = async (query: string) => (await call(SITE, 'glance', [query]))[0].value[0];
const withTotals = (totals: string[]) =>
  plainTable(
    ['Order', 'Total'],
    totals.map((total, place) => [`#${4101 + place}`, total]),
  );
const tableOf = (orders) => plainTable(ENGLISH, orders.map(cellsOf));

test.for([
  ['a tag', (whole, cents) => `$${whole}<sup>${cents}</sup>`],
  ['a style', (whole, cents) => `$${whole}<span style="vertical-align:super">${cents}</span>`],
  ['smaller type', (whole, cents) => `<b>$${whole}</b><span style="font-size:8px">${cents}</span>`],
  [
    'boxes of their own',
    (whole, cents) => `<div style="display:flex"><i>$</i><i>${whole}</i><i style="font-size:8px">${cents}</i></div>`,
  ],
] as const)('cents that are raised by %s are cents', async ([, price]) => {
  await show(withTotals([price('19', '99'), price('1,120', '50'), price('7', '25')]));
  expect(await sum()).toMatchObject({ value: 1147.74, complete: true });
  expect(await find('4101')).toMatchObject([[{ Total: '$19.99' }]]);
});

test.for([
  '#4199 Jane Roe, on hold, $25.00',
  '<div>#4199</div><div>Jane Roe</div><div>$25.00</div>',
  'Order #4199 for Jane Roe: $25.00',
  '<div>Jane Roe</div><div>#4199</div><div>$25.00</div>',
  '<dl><dt>Customer<dd>Jane Roe<dt>Order<dd>#4199</dl>',
])('an order in one cell across the table is doubted by its number, and joins no other: %s', async (wide) => {
  const rows = [4100, 4101, 4102, 4103, 4104].map((id) => `<tr><td>#${id}<td>Ann Lee<td>Paid<td>$10.00`);
  for (const place of [0, 2, 5]) {
    const body = rows.toSpliced(place, 0, `<tr><td colspan="4">${wide}`).join('');
    await show(`<table><thead><tr><th>Order<th>Customer<th>Status<th>Total<tbody>${body}</table>`);
    const doubts = expect.arrayContaining(['“#4199” stands among the rows, but was not read as one.']);
    expect(await sum()).toMatchObject({ value: 50, complete: false, doubts });
    expect(await glance('#4199')).toMatchObject({ count: 0, doubts });
    expect(JSON.stringify([await find('#4100'), await find('#4101'), await find('#4104')])).not.toContain('Jane');
  }
});

const rowsFrom = (prefix: string) =>
  Array.from({ length: 8 }, (_, at) => `<tr><td>${prefix}${4100 + at}<td>Ann Lee<td>Paid<td>$10.00`);
const across = (content: string) => `<tr><td colspan="4">${content}`;
const showRows = (rows: string[], heading = 'Order no.') =>
  show(`<table><thead><tr><th>${heading}<th>Name<th>Status<th>Total<tbody>${rows.join('')}</table>`);

test.for([
  ['', 'Tracking: 9400111899223197428490', '9400111899223197428490'],
  ['', '<div>Bo Ray</div><div>12 Mill Road</div><div>9021</div>', 'Mill Road'],
  ['', '<table><tr><th>SKU<th>Item<th>Price<tr><td>7781<td>Kettle<td>$10.00</table>', 'Kettle'],
  ['', '1600 Elm Avenue', 'Elm'],
  ['', '1600 Elm Avenue, deliver at 10.30', 'Elm'],
  ['', '7781 Flyers, qty 1,000', 'Flyers'],
  ['#', 'Replacement for #4050', '#4050'],
  ['#', 'Replaces <a href="/orders/4105">#4105</a>', '#4105'],
  ['#', '<b>Invoice:</b> #7781', '#7781'],
])('a note or an expansion that holds some number stays with its row: %s %s', async ([prefix, note, kept]) => {
  await showRows(rowsFrom(prefix).toSpliced(2, 0, across(note)));
  expect(await sum()).toMatchObject({ value: 80, complete: true });
  expect(JSON.stringify(await find('4101'))).toContain(kept);
});

test.for([
  ['', 'March 2026'],
  ['', '2026 total: $20.00'],
  ['', '1250 orders, total $48,200.00'],
  ['#', 'Batch #1203'],
])('a group’s heading with a number is no order: %s %s', async ([prefix, heading]) => {
  for (const rows of [rowsFrom(prefix), rowsFrom(prefix).toSpliced(4, 0, across('Older'))]) {
    await showRows([across(heading), ...rows]);
    expect(await sum()).toMatchObject({ value: 80, complete: true });
    expect(await find('4103')).toEqual([
      [{ 'Order no.': `${prefix}4103`, Name: 'Ann Lee', Status: 'Paid', Total: '$10.00' }],
    ]);
  }
});

test.for(['4199', '9100', '2015', '10450'])(
  'an order in one cell is doubted though its number is bare: %s',
  async (id) => {
    for (const place of [0, 2, 8]) {
      await showRows(rowsFrom('').toSpliced(place, 0, across(`${id} Jane Roe, on hold, $25.00`)));
      const doubts = expect.arrayContaining([`“${id}” stands among the rows, but was not read as one.`]);
      expect(await sum()).toMatchObject({ value: 80, complete: false, doubts });
      expect(await glance(id)).toMatchObject({ count: 0, doubts });
      expect(JSON.stringify([await find('4101'), await find('4107')])).not.toContain('Jane');
    }
  },
);

test.for(['#', 'ID', 'Reference'])('an order in one cell is doubted under any heading: %s', async (heading) => {
  for (const place of [0, 2]) {
    await showRows(rowsFrom('#').toSpliced(place, 0, across('#4199 Jane Roe, on hold, $25.00')), heading);
    expect(await sum()).toMatchObject({ value: 80, complete: false });
    expect(await glance('4199')).toMatchObject({ count: 0, complete: false });
    expect(JSON.stringify(await find('4101'))).not.toContain('Jane');
  }
});

test('a heading that is doubted as an order still shows later ones to be headings', async () => {
  await showRows([across('1200 Retail – $40.00'), ...rowsFrom('').toSpliced(4, 0, across('Cancelled orders'))]);
  expect(await find('4103')).toEqual([[{ 'Order no.': '4103', Name: 'Ann Lee', Status: 'Paid', Total: '$10.00' }]]);
});

test.for([
  [[0, 2, 4, 6]],
  [[1, 2, 3, 5, 8]],
  [[1, 2, 3, 4, 5, 6, 7, 8]],
  [[0, 1, 2, 3, 4, 5, 6, 7]],
  [[8, 8, 8, 8, 8]],
])('orders in one cell are doubted however many there are: before rows %j', async ([places]) => {
  const strays = places.map((_, at) => across(`#${4190 + at} Jane Roe, on hold, $25.00`));
  const rows = places.reduce((all, place, at) => all.toSpliced(place + at, 0, strays[at]), rowsFrom('#'));
  await showRows(rows);
  expect(await sum()).toMatchObject({ value: 80, complete: false });
  expect(await glance('#4192')).toMatchObject({ count: 0, complete: false });
  for (const id of ['#4100', '#4102', '#4107']) expect(JSON.stringify(await find(id))).not.toContain('Jane');
});

test.for([
  ['Jane Roe', ', 12 Mill Road'],
  ['山田太郎', '、港区1-2'],
  ['jane@example.com', ';bob@example.com'],
])('a doubt quotes what was sought, and nothing beside it: %s', async ([query, beside]) => {
  await show(`<p>${query}${beside}</p>${tableOf(makeOrders(5))}`);
  const { doubts } = await glance(query);
  expect(doubts).toContain(`“${query}” is on the page, but not in anything that was read as an order.`);
  expect(doubts.join()).not.toContain(beside);
});

test.for([
  ['', '2026 Wall Calendar', 'Calendar'],
  ['', '1600 Elm Avenue', 'Elm'],
  ['', '7781 Kettle, $10.00', 'Kettle'],
  ['', '<table><tr><td>7781<td>Kettle<td>$10.00</table>', 'Kettle'],
  ['#', '#77810 Kettle × 1', 'Kettle'],
  ['#', '<a href="/i">Invoice</a> <a href="/x">#7781</a> <span>$10.00</span>', '#7781'],
])('an order’s second line may open with another number: %s %s', async ([prefix, line, kept]) => {
  await showRows(rowsFrom(prefix).flatMap((row, at) => [row, across(at === 1 ? line : 'Leave at door')]));
  expect(await sum()).toMatchObject({ value: 80, complete: true });
  expect(JSON.stringify(await find('4101'))).toContain(kept);
});

test.for([
  '4199 Jane Roe, on hold',
  '9100 Jane Roe, on hold, USD 25',
  '<div>2015</div><div>Jane Roe</div><div>$25.00</div>',
  'Order 9100 Jane Roe',
  '<div>4199</div><div>Jane Roe</div>',
])('a line that is kept from its row is always doubted: %s', async (line) => {
  await showRows(rowsFrom('').toSpliced(2, 0, across(line)));
  expect(await sum()).toMatchObject({ value: 80, complete: false });
  expect(JSON.stringify(await find('4101'))).not.toContain('Jane');
});

function showTitled(orders: number, itemsEach: number, firstArticle: number) {
  const items = (from: number) =>
    Array.from({ length: itemsEach }, (_, at) => `<tr><td>${from + at}<td>Kettle<td>Sent<td>$10.00`);
  const order = (at: number) => [across(`<b>Order ${4100 + at}</b>`), ...items(firstArticle + at * 3)];
  return showRows(Array.from({ length: orders }, (_, at) => order(at)).flat());
}

test.for([1, 2])(
  'orders that head %i items each are counted, though article numbers are about as long',
  async (count) => {
    await showTitled(4, count, 77810);
    expect(await ask({ op: 'count', where: [] })).toMatchObject({ value: 4, complete: true });
    expect(await glance('4101')).toMatchObject({ count: 1, complete: true });
  },
);

test('a few orders that head many items with numbers like theirs are not taken for groups', async () => {
  await showTitled(4, 3, 77810);
  expect(await ask({ op: 'count', where: [] })).toMatchObject({ complete: false });
});

test('orders that head their items are found, though a catalogue calls its article numbers “Order no.”', async () => {
  await showTitled(3, 3, 880010);
  expect(await glance('4101')).toMatchObject({ count: 1, complete: true });
});

test('a footnote’s mark is no digit of its amount', async () => {
  await show(withTotals(['$50<sup>1</sup>', '$7.25<sup>12</sup>']));
  expect(await sum()).toMatchObject({ value: 57.25 });
});

test.for([
  '<del>$100.00</del> <ins>$75.00</ins>',
  '<span style="text-decoration:line-through"><b>$</b>100.00</span> $75.00',
])('a struck price is shown as struck, and not added: %s', async (price) => {
  await show(withTotals(['$40.00', price]));
  expect(await sum()).toMatchObject({ value: 115, complete: true });
  expect(await find('4102')).toMatchObject([[{ Total: '~~$100.00~~ $75.00' }]]);
});

test('a struck status does not count, and a struck row is found and named', async () => {
  await show(`<style>.void{text-decoration:line-through}</style><table><tr><th>Order<th>Status<th>Total
    <tr><td>#501<td><s>Paid</s> Refunded<td>$5.00<tr><td>#502<td>Paid<td>$6.00<tr class="void"><td>#503<td>Void<td>$7.00</table>`);
  expect(await sum([{ column: 'Status', op: '=', value: 'Paid' }])).toMatchObject({ value: 6 });
  expect(await sum()).toMatchObject({ value: 11, complete: false, doubts: [expect.stringContaining('$7.00')] });
  expect(await find('503')).toMatchObject([[{ Total: '~~$7.00~~' }]]);
});

test.for([
  (name) => `<img width="9" height="9" alt="${name}">`,
  (name) => `<svg width="9" height="9"><title>${name}</title></svg>`,
  (name) => `<i title="${name}"></i>`,
  (name) => `<i aria-hidden="true"></i><span style="position:absolute;clip:rect(0,0,0,0)">${name}</span>`,
])('a cell with only an icon holds the icon’s name: %s', async (icon) => {
  const rows = [
    ['#501', icon('True'), '$5.00'],
    ['#502', icon('False'), '$6.00'],
  ];
  await show(plainTable(['Order', 'Paid', 'Total'], rows));
  expect(await sum([{ column: 'Paid', op: '=', value: true }])).toMatchObject({ value: 5, complete: true });
});

test.for([
  '<button disabled>Back</button> <button>Forward</button>',
  '<span>Nyuma</span> <a href="#2">Mbele</a>',
  '<a href="#" role="button">21–40</a>',
  '<div role="alert">Something went wrong</div>',
])('what stands unexplained under a list is a doubt: %s', async (pager) => {
  await show(`${tableOf(makeOrders(20))}<p>${pager}</p>`);
  expect(await sum()).toMatchObject({ complete: false, doubts: [expect.stringContaining('the list')] });
});

test('a list’s own tools, and a total that its rows meet, leave no doubt', async () => {
  for (const under of ['<button>Export</button> <button>Delete</button>', '1–20 of 20 <a href="#">Mbele</a>']) {
    await show(`${tableOf(makeOrders(20))}<p>${under}</p>`);
    expect(await sum()).toMatchObject({ complete: true, doubts: [] });
  }
});

test.for(['Order', 'No.'])('orders that have no number yet hide no others, under “%s”', async (label) => {
  const orders = makeOrders(10).map((order, place) => ({ ...order, id: place < 6 ? 'Draft' : order.id }));
  await show(plainTable([label, ...ENGLISH.slice(1)], orders.map(cellsOf)));
  expect(await find('1002')).toMatchObject([[{ [label]: 'ORD-1002' }]]);
  expect(await sum()).toMatchObject({ value: sumOf(orders), complete: true });
});

test('of two columns that could be the number, evidence picks one, or a doubt names both', async () => {
  const rows = [3, 1, 4, 2].map((n, place) => [`7300${n}`, `4100${place}`, 'Ann Lee']);
  await show(plainTable(['Account', 'Folio', 'Name'], rows));
  expect(await find('41002', '73004')).toMatchObject([[{ Folio: '41002' }], []]);
  await show(plainTable(['Akaunti', 'Hati', 'Jina'], rows));
  expect(await glance('41002')).toMatchObject({ count: 1, doubts: [] });
  expect(await glance('73004')).toMatchObject({ count: 0, doubts: [expect.stringContaining('“Akaunti”')] });
  await show(
    plainTable(
      ['Akaunti', 'Hati', 'Jina'],
      [0, 2, 1, 3].map((place) => rows[place]),
    ),
  );
  expect(await glance('41002')).toMatchObject({ count: 1, doubts: [expect.stringContaining('“Akaunti”, “Hati”')] });
});

test('a spanning cell in a CSS grid, and a banner among cards, change no count', async () => {
  const orders = makeOrders(300);
  const cells = ({ id, name, status, total }, place) =>
    `<div>${id}</div>${place === 3 ? `<div style="grid-column:span 2">${name}</div>` : `<div>${name}</div><div>${status}</div>`}<div>${total}</div>`;
  await show(
    `<div style="display:grid;grid-template-columns:repeat(4,1fr)">${each(['Order', 'Customer', 'Status', 'Total'], (label) => `<b>${label}</b>`)}${each(orders.slice(0, 9), cells)}</div>`,
  );
  expect(await sum()).toMatchObject({ value: sumOf(orders.slice(0, 9)), rows: 9, complete: true });
  const banner = '<div class="card"><h3>Save 20% in 2026</h3><p>Try the new plan</p></div>';
  const card = ({ id, name, total }) => `<div class="card"><h3>${id}</h3><p>${name}</p><p>Total: ${total}</p></div>`;
  await show(`<div>${each(orders, (order, place) => (place === 250 ? banner : '') + card(order))}</div>`);
  expect(await ask({ op: 'count' })).toMatchObject({ value: 300, complete: true });
});

test('rows that cannot be seen are not counted, and a closed section of them is named', async () => {
  const orders = makeOrders(9);
  await show(`${tableOf(orders.slice(0, 3))}<div style="opacity:0">${tableOf(orders.slice(3, 6))}</div>`);
  expect(await sum()).toMatchObject({ value: sumOf(orders.slice(0, 3)), complete: true });
  await show(`${tableOf(orders.slice(0, 3))}<details><summary>Older</summary>${tableOf(orders.slice(6))}</details>`);
  expect(await sum()).toMatchObject({ value: sumOf(orders.slice(0, 3)), doubts: [expect.stringContaining('“Older”')] });
});

const items = (rows: string[][], end = '') =>
  plainTable(['Item', 'Qty', 'Price'], rows).replace('</table>', `${end}</table>`);

test('an order’s page keeps all that it says, and nothing from a drawer that is off screen', async () => {
  const note = 'Leave it with the neighbour. '.repeat(11).trim();
  const mug = ['Mug', '1', '$5.00'];
  await show(`<h1>Order #1042</h1><dl><dt>Status<dd>Cancelled, replaced by #1057<dt>Note<dd>${note}</dl>
    ${items([mug, mug], '<tr><th colspan="2">Total<th>$10.00')}
    <label>New order status <select><option>Refunded</select></label><a href="#" style="border:1px solid">Print</a>
    <div style="position:fixed;top:0;right:0;width:300px;transform:translateX(100%)">${items([['Kettle', '1', '$9.00']])}</div>`);
  expect(await find('1042')).toEqual([
    [{ Order: '#1042', Status: 'Cancelled, replaced by #1057', Note: note, Total: '$10.00' }],
  ]);
  const { tables, details } = await detailsOf('1042');
  expect(tables).toEqual([{ columns: ['Item', 'Qty', 'Price'], rows: [mug, mug] }]);
  expect(details).toContain('[New order status: Refunded](select) [Print](button)');
  expect(details).not.toContain('Kettle');
});

test.for([
  ['a subheading', '<h1>Thank you</h1><h4>Your purchase of 3 May has the number 71042</h4><p>Total $5.00</p>'],
  ['a long bold label', '<p><b>Customer’s own purchase order reference number:</b> 71042</p><p>Total $5.00</p>'],
  ['a list of invoices', `<ul>${each([71041, 71042, 71043], (n) => `<li>Invoice ${n} – Ann Lee – $5.00</li>`)}</ul>`],
  ['lines', '<div>Ann Lee<br>Order 71042<br>Total $5.00<table><tr><th>Item<th>Price<tr><td>Mug<td>$5.00</table></div>'],
  ['layout tables', '<table><tr><td><table><tr><td>Order no.<td>71042<tr><td>Total<td>$5.00</table><td>Menu</table>'],
])('a number that is plainly on the page is found: in %s', async ([, body]) => {
  await show(body);
  const { count, orders } = await glance('71042');
  expect(count).toBe(1);
  expect(JSON.stringify(orders)).toContain('$5.00');
});

test('two rows with one number are two', async () => {
  const rows = [
    ['#501', 'Ann Lee', '$5.00'],
    ['#501', 'Ann Lee', '$6.00'],
  ];
  await show(plainTable(['Order', 'Customer', 'Total'], [...rows, rows[1]]));
  expect(await glance('501')).toMatchObject({ count: 3 });
  expect(await sum()).toMatchObject({ value: 17, doubts: [expect.stringContaining('1 row is the same')] });
});

test('a list with no tracking numbers cannot say that one is absent', async () => {
  await show(tableOf(makeOrders(6)));
  expect(await glance('1Z999AA10123456784')).toMatchObject({
    count: 0,
    complete: false,
    doubts: [expect.stringContaining('no tracking')],
  });
});

test('a number outside the list is a doubt, with the text around it', async () => {
  await show(`<div><b>ORD-7777</b><p>On hold</p></div>${tableOf(makeOrders(30))}`);
  expect(await glance('ORD-7777')).toMatchObject({
    count: 0,
    complete: false,
    nearby: [expect.stringContaining('On hold')],
  });
});

test('a card number in a note is hidden, in the fields and in the text', async () => {
  await show('<h1>Order #1042</h1><p>Total: $5.00</p><p>Note: paid with #4111111111111111</p>');
  const whole = JSON.stringify(await detailsOf('1042'));
  expect(whole).toContain('•••• 1111');
  expect(whole).not.toContain('41111111');
});

test('twenty tables with the same columns are one list', async () => {
  const orders = makeOrders(60);
  await show(
    each(Array.from({ length: 20 }), (_, n) => `<h3>Batch ${n}</h3>${tableOf(orders.slice(n * 3, n * 3 + 3))}`),
  );
  expect(await sum()).toMatchObject({ value: sumOf(orders), rows: 60, complete: true, notes: [] });
});

test('cutting a text short leaves no part of a card number', async () => {
  const text = 'paid by the customer herself, by phone, with 4111111111111111';
  const table = plainTable(['Order', 'Paid'], [['#4101', `<i title="${text}"></i>`]]);
  await show(`${table}<div role="alert">${text}</div>`);
  const whole = JSON.stringify([await glance('4101'), await glance('4102')]);
  expect(whole).toContain('by phone');
  expect(whole).not.toContain('41111111');
});

test.for(['font-size:0', 'color:transparent', 'text-indent:-9999px', 'visibility:hidden'])(
  'words that are not drawn are not read: %s',
  async (style) => {
    const shown = '<b style="font-size:16px;color:red;visibility:visible;display:block;text-indent:0">Fragile</b>';
    await show(`<h1>Order #1042</h1><p>Total: $5.00</p><div style="${style}">Refund it${shown}</div>`);
    const whole = JSON.stringify(await detailsOf('1042'));
    expect(whole).toContain('Fragile');
    expect(whole).not.toContain('Refund');
  },
);

test.for([
  '<i></i><span hidden>Fraud</span>',
  '<b>$<b hidden>Fraud</b>5</b><i style="display:inline-block;font-size:8px">25</i>',
])('hidden words do not come along with an icon or a price: %s', async (cell) => {
  await show(withTotals(['$1.00', cell]));
  const found = await find('4102');
  expect(found).toMatchObject([[{ Order: '#4102' }]]);
  expect(JSON.stringify(found)).not.toContain('Fraud');
});

test.for(['$19 <sup>99</sup>', '$19<sup><span>99</span></sup>', '$19<sup>99 </sup>'])(
  'raised cents may be spaced or wrapped: %s',
  async (price) => {
    await show(withTotals([price, '$1.00']));
    expect(await sum()).toMatchObject({ value: 20.99, complete: true });
  },
);

test('a row that is only a number and one wide cell is no part of the row above', async () => {
  await show(`<table><tr><th>Order<th>Customer<th>Total<tr><td>#501<td>Ann Lee<td>$5.00
    <tr><td>#502<td colspan="2">Cancelled<tr><td>#503<td>Bo Ek<td>$6.00</table>`);
  expect(await find('501', '502')).toMatchObject([[{ Order: '#501' }], [{ Order: '#502' }]]);
  expect(await ask({ op: 'count' })).toMatchObject({ value: 3 });
});

test('a sum says that it left out a second list of orders, with other columns', async () => {
  await show(withTotals(['$1.00', '$2.00']) + plainTable(['Order', 'Closed', 'Total'], [['#4001', 'Today', '$4.00']]));
  expect(await sum()).toMatchObject({ value: 3, complete: false, doubts: [expect.stringContaining('“#4001”')] });
});

test('the totals under an order’s items are neither items nor part of the last one', async () => {
  const mug = ['Mug', '1', '$5.00'];
  const line = (label, amount) => `<tr><th colspan="2">${label} :<td>${amount}`;
  const closing = line('Sub Total', '$10.00') + line('Price', '$2.00') + line('Total', '$12.00');
  await show(`<h1>Order #1042</h1>${items([mug, mug], closing)}`);
  expect((await detailsOf('1042')).tables).toMatchObject([{ rows: [mug, mug] }]);
  expect(await find('1042')).toMatchObject([[{ Total: '$12.00' }]]);
  const rows = Object.entries({ Mug: '$5.00', Jug: '$6.00', Subtotal: '$11.00', Tax: '$2.00', Total: '$13.00' });
  await show(`<h1>Order #1042</h1>${plainTable(['Product', 'Total'], rows)}`);
  expect(await sum()).toMatchObject({ value: 11 });
});

test('an order in an accordion is read, without the shop’s own phone number from the footer', async () => {
  const links = each([1, 2, 3, 4, 5, 6, 7], (n) => `<a href="/${n}">Help</a> `);
  await show(`<div><div role="tablist"><div role="tabpanel"><h2>Order #1042</h2><p>Total: $5.00</p></div></div>
    <footer><p>Phone: 555 010 0199</p>${links}</footer></div>`);
  expect(await find('1042')).toEqual([[{ Order: '#1042', Total: '$5.00' }]]);
});

test('an order’s page is found by its invoice’s number', async () => {
  await show('<div><b>Invoice #007612</b><br><b>Order ID:</b> 4F3S8J<br><b>Total:</b> $5.00</div>');
  expect(await find('007612')).toMatchObject([[{ 'Order ID': '4F3S8J', Invoice: '#007612' }]]);
});

test('rows of header cells are rows, and an order in a table’s footer is a doubt', async () => {
  await show(`<table><tr><th>Order<th>Status${each([501, 502], (n) => `<tr><th>#${n}<th>Paid`)}</table>`);
  expect(await find('501')).toMatchObject([[{ Status: 'Paid' }]]);
  await show(withTotals(['$1.00', '$2.00']).replace('</table>', '<tfoot><tr><td>#4103<td>$4.00</table>'));
  expect(await sum()).toMatchObject({ complete: false, doubts: [expect.stringContaining('#4103')] });
});

test('the words beside an empty checkbox do not read as true', async () => {
  await show('<h1>Order #1042</h1><p>Total: $5.00</p><p><input type="checkbox"> Paid</p>');
  expect((await detailsOf('1042')).details).toMatch(/not checked|\[ \]/);
});

test('a link that repeats its label is not the label’s value', async () => {
  await show(`<h1>Order #7356</h1><table><tr><td><b>Customer:</b><td><a href="/customers?c=a">Lookup Customer</a>
    <tr><td><b>Payment Method:</b><td>Cheque<tr><td><b>Total:</b><td>$711.94</table>`);
  const [[order]] = await find('7356');
  expect(order).toMatchObject({ 'Payment Method': 'Cheque', Total: '$711.94' });
  expect(order).not.toHaveProperty('Customer');
});

test.for([2, 3, 8])('two of %i cards that share a number are two', async (count) => {
  const card = (place: number) =>
    `<div class="card"><h3>Order #${501 + Math.max(0, place - 1)}</h3><p>Buyer: Ann ${'ABCDEFGH'[place]}</p><p>Total: $${place + 1}.00</p></div>`;
  await show(`<div>${each([...Array(count).keys()], card)}</div>`);
  expect(await find('501')).toMatchObject([[{ Total: '$1.00' }, { Total: '$2.00' }]]);
  expect(await sum()).toMatchObject({ value: (count * (count + 1)) / 2 });
});

test.for(['tr:nth-child(2) td', 'tbody > :nth-child(2)'])('a style sheet may strike a bare cell: %s', async (rule) => {
  await show(`<style>${rule}{text-decoration:line-through}</style>${withTotals(['$1.00', '$2.00', '$4.00'])}`);
  expect(await sum()).toMatchObject({ value: 5, doubts: [expect.stringContaining('$2.00')] });
});

test.for([
  ['.less::before{content:"-"}', '<span class="less">$2.00</span>'],
  ['.less::before{content:"\\2212"}', '<span class="less"><bdi><span>$</span>2.00</bdi></span>'],
  ['.less::before{content:"-"}', '<span class="less"></span>$2.00'],
  ['tr:nth-child(2) td+td::before{content:"("} tr:nth-child(2) td+td::after{content:")"}', '$2.00'],
])('a sign that a style draws is part of its amount: %s %s', async ([rule, cell]) => {
  await show(`<style>${rule} tr:first-child td::before{content:"Total"}</style>${withTotals(['$10.00', cell])}`);
  expect(await sum()).toMatchObject({ value: 8, complete: true });
});

test('three raised digits do not run on from their number', async () => {
  await show(withTotals(['KWD 19<sup>500</sup>', 'KWD 1.25']));
  expect(await sum()).toMatchObject({ value: 20.75 });
  await show(withTotals(['$7.25<sup>123</sup>', '$50<sup>1,2</sup>']));
  expect(await sum()).toMatchObject({ value: 57.25 });
});

test.for(['$690 / 3 items', '$690/3 items', '3 items · $690', '$690 (3 items)', '$690 for 3 items'])(
  'an amount beside a count is added: %s',
  async (cell) => {
    await show(withTotals([cell, cell.replace('690', '10')]));
    expect(await sum()).toMatchObject({ value: 700, complete: true });
  },
);

test.for(['2 × $5.00', '$5.00 / $9.00', '$5.00 / 9'])(
  'an amount beside another figure is left out: %s',
  async (cell) => {
    await show(withTotals(['$1.00', '$2.00', cell]));
    expect(await sum()).toMatchObject({ value: 3, complete: false });
  },
);

test.for([
  'position:relative;left:-9999px',
  'position:relative;top:-9999px',
  'position:absolute;top:-1000px',
  'margin-left:-9999px',
  'transform:translateX(-200vw)',
  'transform:scale(0)',
  'transform:scaleY(0)',
  'scale:0',
  'clip-path:inset(100%)',
  'clip-path:inset(0 100% 0 0)',
  'clip-path:circle(0)',
  'clip-path:polygon(0 0,0 0,0 0)',
  'display:inline;clip-path:inset(50%)',
  'display:inline;position:relative;left:-9999px',
  'content-visibility:hidden',
])('what is moved, shrunk or cut out of sight is not read: %s', async (style) => {
  await show(`<h1>Order #1042</h1><p>Total: $5.00</p><div style="${style}">Refund it <b>now</b></div>
    <p style="clip-path:inset(0 50% 0 0);transform:scale(.9);position:relative;left:-8px;content-visibility:auto">Fragile</p>`);
  const whole = JSON.stringify(await detailsOf('1042'));
  expect(whole).toContain('Fragile');
  expect(whole).not.toContain('Refund');
});

test('items and banners on an order’s page are no labels', async () => {
  const line = (words: string, amount: string) => `<div class="line"><div>${words}</div><div>${amount}</div></div>`;
  await show(`<h1>Order #1042</h1><div role="alert">Heads up: the address is unconfirmed</div>
    <div class="alert alert-danger"><b>Overdue:</b> call the buyer</div><p>Warning: stock is low</p><p>Customer: Ann Lee</p>
    <div>${line('Teapot', '$5.00')}${line('Star Maps: Second Edition', '$6.00')}${line('Subtotal', '$11.00')}
    ${line('Gift wrap', '$2.00')}${line('Total', '$13.00')}</div><h2>Also viewed</h2>${line('Kettle', '$9.00')}`);
  expect(await find('1042')).toEqual([
    [{ Order: '#1042', Customer: 'Ann Lee', Subtotal: '$11.00', 'Gift wrap': '$2.00', Total: '$13.00' }],
  ]);
  expect((await detailsOf('1042')).text).toMatch(/unconfirmed.*call the buyer.*stock is low.*Teapot.*Star Maps/s);
});

const SUMMARY = `<div><p><b>Order ID:</b> 261104-1042</p><p>ann@example.com</p>${items([['Mug', '1', '$5.00']])}<p>Total: $5.00</p></div>`;

test('a status menu above the order’s number is the order’s', async () => {
  await show(`<fieldset><legend>Change</legend><div><label for="s">Order Status</label>
    <span><select id="s"><option>Pending<option selected>Processing</select></span></div></fieldset>${SUMMARY}`);
  expect(await find('261104-1042')).toMatchObject([[{ 'Order Status': 'Processing' }]]);
  expect(await glance('261104-1042')).toMatchObject({ doubts: [] });
});

test.for([
  ['<label>Status <select><option>Pending<option>Sent</select></label>', '“Pending”'],
  ['<select name="order_status"><option>Pending<option selected>Sent</select>', '“Sent”'],
  ['<div class="gone"><table><tr><th>Date<th>Status<tr><td>3 May<td>Sent</table></div>', 'closed tab'],
])('a status that only a menu or a closed tab holds is a doubt: %s', async ([status, words]) => {
  await show(SUMMARY + status);
  expect(await glance('261104-1042')).toMatchObject({ count: 1, doubts: [expect.stringContaining(words)] });
  await show(`${SUMMARY}<p>Status: Paid</p>${status}`);
  expect(await glance('261104-1042')).toMatchObject({ count: 1, doubts: [] });
});

test('a status in a table of values stands, beside menus, tabs and a form that would change it', async () => {
  await show(`<h1>Order #1042</h1>${plainTable(['Store', 'Status', 'Tracking'], [['Leeds', 'Complete', '1Z999AA10123456784']])}
    ${items([['Mug', '1', '$5.00']], '<tr><th colspan="2">Order total<th>$5.00')}
    <select><option>Your Store</select><select><option>US Dollar</select><ul role="tablist"><li role="tab">History</ul>
    <label>New order status <select><option>Refunded</select></label><a href="/print" style="border:1px solid">Print</a>`);
  expect(await find('1042')).toEqual([
    [{ Order: '#1042', Store: 'Leeds', Status: 'Complete', Tracking: '1Z999AA10123456784', 'Order total': '$5.00' }],
  ]);
  expect(await glance('1042')).toMatchObject({ doubts: [] });
});

test('a list of orders may stand in a <nav>, and a menu’s numbers are no orders', async () => {
  const orders = makeOrders(6);
  const link = ({ id, name, total }) =>
    `<a href="#" style="display:block"><h4>${id}</h4><p>${name}</p><p>${total}</p></a>`;
  for (const list of [tableOf(orders), each(orders, link)]) {
    await show(`<nav>${list}</nav>`);
    expect(await glance(orders[2].id)).toMatchObject({ count: 1 });
    expect(await sum()).toMatchObject({ value: sumOf(orders) });
  }
  await show(
    '<nav><a href="#">Order #1040</a> <a href="#">Order #1041</a></nav><h1>Order #1042</h1><p>Total: $5.00</p>',
  );
  expect(await find('1042', '1041')).toEqual([[{ Order: '#1042', Total: '$5.00' }], []]);
  expect((await detailsOf('1042')).details).not.toContain('1041');
});

const THREE_ITEMS = items(['Mug', 'Jug', 'Pot'].map((name) => [name, '1', '$5.00']));

test.for([
  [
    'a long side column',
    `<div style="display:flex"><div>${THREE_ITEMS}</div><div>${'<p>Note</p>'.repeat(150)}</div></div>`,
  ],
  ['a tall picture', `${THREE_ITEMS}<div><canvas height="3000"></canvas></div>`],
  ['a tall wrapper', `<div style="min-height:3000px"><h2>Items</h2>${THREE_ITEMS}<p>Thank you</p></div>`],
  [
    'a side column, in a pane that scrolls',
    `<div style="height:300px;overflow:auto"><div style="display:flex"><div>${THREE_ITEMS}</div><div>${'<p>Note</p>'.repeat(150)}</div></div></div>`,
  ],
])('room that is left by %s is no sign of rows to be drawn', async ([, body]) => {
  await show(`<h1>Order #1042</h1>${body}`);
  expect(await ask({ op: 'sum', column: 'Price' })).toMatchObject({ value: 15, doubts: [] });
});
