import '../group-by';
import * as worker from 'pdfjs-dist/legacy/build/pdf.worker.mjs';
import { expect, test } from 'vitest';
import { pdf, put } from './files';
import { linesOf, read } from './read';

// With this, pdf.js starts no thread.
globalThis.pdfjsWorker = worker;

const PICTURE = 'BI /W 2 /H 1 /BPC 8 /CS /G ID ab EI';
const lines = (pages, annotations?) => linesOf('a.pdf', pdf(pages, annotations));
const column = (x, y, texts) => texts.map((text, index) => put(x, y + index * 12, text)).join('');
const table = (y, rows) =>
  rows.flatMap((row, index) => row.map((text, at) => (text ? put(50 + at * 100, y + index * 20, text) : ''))).join('');

test("a hyphen at a line's end stays, unless the document spells the word without it", async () => {
  const page = column(50, 50, [
    'For delivery labels, just write to our help-',
    'desk@shop.example. Sale goods are non-',
    'refundable, and so are charges for the deli-',
    'very. The helpdesk knows more.',
  ]);
  expect(await lines([page])).toEqual([
    'For delivery labels, just write to our help-desk@shop.example. Sale goods are non-refundable, and so are charges for the delivery. The helpdesk knows more.',
  ]);
});

test('a table keeps its wrapped cells together, and its header on the next page', async () => {
  const first =
    table(50, [['Zone', 'Note', 'Fee']]) +
    put(50, 70, 'North') +
    column(150, 70, ['By boat', 'only']) +
    put(250, 70, '5');
  const second = table(50, [
    ['South', '', '7'],
    ['West', 'Air', '9'],
  ]);
  expect(await lines([first + put(300, 780, '1'), second])).toEqual([
    '| Zone | Note | Fee |',
    '| North | By boat only | 5 |',
    '1',
    '| Zone | Note | Fee |',
    '| South | | 7 |',
    '| West | Air | 9 |',
  ]);
});

test('a gap is a merged cell only where the borders of a grid say so', async () => {
  const page = table(50, [
    ['Zone', 'Days', 'Fee'],
    ['North', '30', '5'],
    ['South', '', '7'],
    ['West', '9', '8'],
  ]);
  const rule = (from, to, y) => `${from} ${800 - y} m ${to} ${800 - y} l S\n`;
  const partial = rule(40, 140, 76) + rule(240, 340, 76);
  expect(await lines([page + partial])).toContain('| South | | 7 |');
  expect(await lines([page + partial + rule(40, 340, 56) + rule(40, 340, 96)])).toContain('| South | 30 | 7 |');
});

test("a form's clause stays whole, whichever of its lines the boxes beside it are level with", async () => {
  const dots = [200, 212, 224].map((x) => put(x, 62, '.')).join('');
  const page = [
    column(50, 50, ['We refund the postage on parcels that are', 'lost for good']) + dots + put(260, 62, '$5'),
    put(50, 80, 'Wrapping') + put(260, 80, '$2'),
    put(50, 98, 'We charge for collecting any goods that are') + put(260, 98, '$9') + put(50, 110, 'not faulty.'),
  ];
  const { passages, notes } = await read('a.pdf', pdf([page.join('')]));
  expect([passages[0].text.split('\n'), notes]).toEqual([
    [
      '| We refund the postage on parcels that are lost for good | $5 |',
      '| Wrapping | $2 |',
      '| We charge for collecting any goods that are not faulty. | $9 |',
    ],
    [],
  ]);
});

test('a clause that may run out of its table is named by its page', async () => {
  const row = (y, label, fee) => put(50, y, label) + put(300, y, fee);
  const page = row(50, 'WRAPPING', '$2') + row(70, 'THE BUYER PAYS FOR RETURNS, IF', '$9') + put(50, 82, 'NOT FAULTY.');
  expect((await read('a.pdf', pdf([page]))).notes).toEqual([expect.stringMatching(/^A sentence may be split.*page 1/)]);
});

test('columns of prose are read one after the other, in whichever order they are drawn', async () => {
  const [left, right] = ['left', 'right'].map((side) => Array(14).fill(`more of the words on the ${side} hand side`));
  const across = left.map((text, index) => put(50, 50 + index * 12, text) + put(320, 50 + index * 12, right[index]));
  for (const page of [column(50, 50, left) + column(320, 50, right), across.join('')]) {
    expect((await lines([page])).join(' ')).toBe([...left, ...right].join(' '));
  }
});

test('a filled form gives its values and ticks beside their labels', async () => {
  const page =
    put(50, 50, 'Return within ________ days.') +
    put(70, 100, 'Collected free') +
    put(220, 100, 'Insured') +
    put(50, 150, 'Plan:');
  const box = (name, x, state) =>
    `/Subtype/Widget/FT/Btn/T(${name})/V/${state}/AS/${state}/AP<</N<</Yes<<>>/Off<<>>>>>>/Rect[${x} 698 ${x + 12} 710]`;
  const fields = [
    '/Subtype/Widget/FT/Tx/T(days)/V(45)/Rect[112 746 155 762]',
    box('free', 52, 'Yes'),
    box('insured', 202, 'Off'),
    '/Subtype/Widget/FT/Ch/Ff 131072/T(plan)/V(g)/Opt[[(s)(Silver)][(g)(Gold)]]/Rect[100 646 200 662]',
    '/Subtype/Widget/FT/Tx/Ff 8192/T(pin)/V(hunter2)/Rect[100 600 200 616]',
  ];
  expect(await lines([page], fields)).toEqual(['Return within 45 days.', '☑ Collected free | ☐ Insured', 'Plan: Gold']);
});

test('text that cannot be seen is left out, and white text on a shade is not', async () => {
  const page = `BT /F 10 Tf 50 750 Td (Up to ) Tj 1 g ($50 ) Tj 0 g 3 Tr ($40 ) Tj 0 Tr ($20.) Tj ET
    40 690 200 30 re f 1 g ${put(50, 100, 'Ask a lead.')}`;
  const { passages, notes } = await read('a.pdf', pdf([page]));
  expect(passages.map(({ text }) => text)).toEqual(['Up to | $20.\nAsk a lead.']);
  expect(notes).toEqual(['Hidden text was left out: page 1.']);
});

test('a long file is read whole and in order, with the same care to its last page', async () => {
  const texts = Array.from({ length: 120 }, (_, index) => `Rule ${index + 1} ${'applies to all. '.repeat(30).trim()}`);
  const pages = texts.map((text) => put(10, 50, text, 2));
  const last = `${put(50, 50, '$80', 2)} 50 750.6 m 53.4 750.6 l S ${pages[0].replace('750', '700')} 1 g ${put(50, 200, '$90')}`;
  const { passages, notes } = await read('a.pdf', pdf([...pages, last]));
  expect(passages).toEqual([...texts, `~~$80~~\n${texts[0]}`].map((text, index) => ({ page: index + 1, text })));
  expect(notes).toEqual(['Hidden text was left out: page 121.']);
});

const patch = (x, y, width, colour = '1 g') => `q ${colour} ${x} ${797 - y} ${width} 13 re f Q\n`;
const sentence = put(50, 50, 'Up to $50 each.');
const SHOWN = ['Up to $50 each.', []];
const HIDDEN = ['Up to each.', ['Hidden text was left out: page 1.']];

test.each([
  ['under a white patch', sentence + patch(76, 50, 18), HIDDEN],
  ['under a rounded patch', `${sentence} 76 753 m 76 768 94 768 94 753 c 94 742 76 742 76 753 c f`, HIDDEN],
  ['black on a black bar', patch(76, 50, 18, '0 g') + sentence, HIDDEN],
  ['corrected on its patch', sentence + patch(76, 50, 18) + put(77, 50, '$20'), ['Up to $20 each.', HIDDEN[1]]],
  ['on a hidden layer', `${put(50, 50, 'Up to each.')} /OC /Off BDC ${put(50, 90, '$50')} EMC`, HIDDEN],
  ['clipped away', `${put(50, 50, 'Up to each.')} 0 0 9 9 re W n ${put(50, 90, '$50')}`, HIDDEN],
  ['on a shade', patch(76, 50, 18, '0.8 g') + sentence, SHOWN],
  ['under a see-through shape', sentence + patch(76, 50, 18, '/Sheer gs'), SHOWN],
  ['under a highlighter', sentence + patch(76, 50, 18, '/Marker gs 1 1 0 rg'), SHOWN],
  ['inside a frame', `${sentence} 30 700 200 90 re 40 710 180 70 re f*`, SHOWN],
  ['beside a patch that is clipped', `${sentence} 0 0 9 9 re W n ${patch(76, 50, 18)}`, SHOWN],
  ['crossed by a rule', `${sentence} 85 700 1.5 90 re f`, SHOWN],
  ['drawn twice, for bold', put(50, 50, 'Up to') + put(50.3, 50, 'Up to') + put(77, 50, '$50 each.'), SHOWN],
  ['under its scan', `3 Tr ${sentence} ${put(50, 900, 'Off the page')} 200 0 0 50 40 730 cm ${PICTURE}`, SHOWN],
])('a figure %s is read as it is seen', async (_, page, expected) => {
  const { passages, notes } = await read('a.pdf', pdf([`q ${page} Q`, put(50, 50, 'More.')]));
  expect([passages[0].text, notes.filter((note) => note.startsWith('Hidden'))]).toEqual(expected);
});

test('a cell that runs on under the next is read as far as it is shown, and takes no digit from it', async () => {
  const cut = `q 40 700 108 90 re W n ${put(50, 50, '1111111111111111111111111')} Q`;
  expect(await lines([cut + put(166.76, 50, '2141')])).toEqual(['111111111111111111 2141']);
  expect((await lines([put(50, 50, '11111111') + put(61.12, 50, '2141')])).join()).toContain('2141');
});

test('a shape that was added as a comment hides text too', async () => {
  const square = '/Subtype/Square/Rect[75 745 95 762]/IC[1 1 1]/C[1 1 1]';
  expect(await lines([sentence], [square])).toEqual([HIDDEN[0]]);
});

test('spacing, scaling and leading put letters where the page has them', async () => {
  const page = `BT /F 1 Tf 10 0 0 10 50 750 Tm 1.2 TL [(Re) 20 (fund) -300 (up)] TJ 50 Tz ( to) Tj 100 Tz ( $50) Tj
    /F 0.6 Tf 0.4 Ts (1) Tj /F 1 Tf 0 Ts 3 0 (Zone Fee) " (North 5) ' ET`;
  expect(await lines([page])).toEqual(['Refund up to $50¹', '| Zone | Fee |', '| North | 5 |']);
});

test('a damaged page is named, and the others are read', async () => {
  const file = pdf(['One.', 'Two.', 'Three.'].map((text) => put(50, 50, text))).replace(
    /^5 0 obj .*$/m,
    '5 0 obj 7 endobj',
  );
  const { passages, notes } = await read('a.pdf', file);
  expect([passages[0].text, notes]).toEqual(['One.', [expect.stringMatching(/^Could not be read.*: pages? 2/)]]);
});

test('a page that is mostly a picture is named', async () => {
  const picture = `q 500 0 0 600 50 50 cm ${PICTURE} Q`;
  const page = put(50, 50, 'The fees for each kind of parcel are in this figure.') + picture;
  expect((await read('a.pdf', pdf([page]))).notes).toEqual(['Mostly a picture, which is not read: page 1.']);
});
