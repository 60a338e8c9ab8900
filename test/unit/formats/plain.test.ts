import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decode } from '../../../src/formats/decode';
import { PASSAGE_LENGTH, passagesOf } from '../../../src/formats/passages';
import { linesOf, textsOf } from './read';

const decoded = (text, encoding) => decode(new Uint8Array(Buffer.from(text, encoding)).buffer);

test.each(['utf8', 'latin1', 'utf16le'])('a lone accent or sign survives in %s', (encoding) => {
  const sentence = 'Refunds take 30 days, and the customer is to be told of the date. ';
  for (const text of ['Søren, Tromsø', `${sentence}café`, `${sentence}£5`, `${sentence.repeat(5000)}Zoë`]) {
    expect(decoded((encoding === 'utf16le' ? '\ufeff' : '') + text, encoding)).toBe(text);
  }
});

test('an encoding that cannot be told, and a file that is not text, are refused', () => {
  expect(() => decoded('Æbler på øen', 'latin1')).toThrow('which older encoding');
  expect(() => decoded('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1')).toThrow('not a text file');
});

test('passages hold all of the text, in whole characters, within the limit', () => {
  const part = fc.oneof(fc.string({ unit: 'grapheme', maxLength: 1500, size: 'max' }), fc.lorem({ maxCount: 300 }));
  fc.assert(
    fc.property(fc.array(part, { maxLength: 4 }), fc.constantFrom('', ' ', '\n', '. '), (parts, gap) => {
      const texts = passagesOf([{ kind: 'paragraph', text: parts.join(gap) }]).map(({ text }) => text);
      expect(texts.join('').replace(/\s/g, '')).toBe(parts.join(gap).replace(/\s/g, ''));
      for (const text of texts) {
        expect(
          text.length <= PASSAGE_LENGTH && text.isWellFormed() && text.split('\n').every((line) => line.trim()),
        ).toBe(true);
      }
    }),
    { seed: 5, numRuns: 60 },
  );
});

test('no cell of a table is lost, and each row has the header above it in its passage', () => {
  const cell = fc.oneof(fc.constant(''), fc.lorem({ maxCount: 8 }), fc.lorem({ maxCount: 200 }));
  const row = fc.oneof(fc.tuple(cell, cell, cell), fc.tuple(fc.lorem({ maxCount: 40 })));
  fc.assert(
    fc.property(fc.array(row, { minLength: 1, maxLength: 30 }), (rows) => {
      const texts = passagesOf([{ kind: 'table', names: ['A', 'B', 'C'], rows }]).map(({ text }) => text);
      for (const text of texts) {
        expect(text.length).toBeLessThanOrEqual(PASSAGE_LENGTH);
        const rowsShown = text.split('\n').filter((line) => line.split('|').length === 5);
        if (rowsShown.length > 0) expect(rowsShown[0]).toBe('| A | B | C |');
      }
      for (const text of rows.flat()) expect(texts.join(' ')).toContain(text);
    }),
    { seed: 5, numRuns: 100 },
  );
});

test("a text file's or saved page's table keeps its header and its empty cells", async () => {
  const rows = Array.from({ length: 100 }, (_, zone) => `| Zone ${zone} | | 5`);
  const texts = await textsOf('a.txt', ['| Zone | Fee | Days', ...rows].join('\n'));
  expect(texts.at(-1)).toMatch(/^\| Zone \| Fee \| Days \|\n.*\| Zone 99 \| \| 5 \|$/s);
});

test('a long row is put under no first row that may be a row like it', async () => {
  const texts = await textsOf('a.txt', `| Refunds | Ask a lead |\n| Returns | ${'We take them back. '.repeat(80)}|`);
  expect(texts[0]).toMatch(/^\| Refunds \| Ask a lead \|\n\| Returns \| We take/);
});

test('a CSV reads the same under any separator, line ending, title or empty rows', async () => {
  const cell = fc.stringMatching(/^[a-z][a-z ,;"]{0,12}[a-z]$/);
  const layout = fc.tuple(fc.constantFrom(',', ';', '\t'), fc.constantFrom('\n', '\r\n', '\n\n'), fc.boolean());
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(cell, cell), { minLength: 1 }),
      layout,
      async (rows, [separator, end, isTitled]) => {
        const lines = [['Name', 'Reply'], ...rows].map((row) =>
          row.map((text) => `"${text.replaceAll('"', '""')}"`).join(separator),
        );
        const titles = isTitled ? ['Our macros'] : [];
        expect(await textsOf('a.csv', [...titles, ...lines].join(end))).toEqual([
          ...titles,
          ...rows.map(([name, reply]) => `Name: ${name}\nReply: ${reply}`.replace(/ +/g, ' ')),
        ]);
      },
    ),
    { seed: 5, numRuns: 200 },
  );
});

test.each([
  [
    'a header of two rows',
    'Country,Standard,,Express,\n,Days,Price,Days,Price\nFrance,4,5.90,1,14.90',
    ['Country: France\nStandard Days: 4\nStandard Price: 5.90\nExpress Days: 1\nExpress Price: 14.90'],
  ],
  [
    'no header, in sentences',
    'Can I pay by invoice?,Only as a business.\nDo you wrap gifts?,Yes',
    ['Can I pay by invoice? | Only as a business.', 'Do you wrap gifts? | Yes'],
  ],
  ['no header, in figures', 'France,5.90\nSpain,7.90', ['France | 5.90', 'Spain | 7.90']],
  ['no header, and a word for its first fee', 'Post,Free\nAir,5\nSea,9', ['| Post | Free |\n| Air | 5 |\n| Sea | 9 |']],
  ['no header, and any words for its first fee', 'Pickup,Ask us\nAir,5', ['| Pickup | Ask us |\n| Air | 5 |']],
  [
    'no header, and a short first reply',
    'Refunds,Ask a lead\nReturns,We take them for 30 days.',
    ['| Refunds | Ask a lead |\n| Returns | We take them for 30 days. |'],
  ],
  [
    'no header, and a topic that could be a name',
    'Price,Ask Ann\nStock,Ask Bo',
    ['| Price | Ask Ann |\n| Stock | Ask Bo |'],
  ],
  ["Excel's line that names the separator", 'sep=;\nLand;Preis\nPolen;5,90', ['Land: Polen\nPreis: 5,90']],
  ['a first row that may be either', 'France,Paris\nSpain,Madrid', ['| France | Paris |\n| Spain | Madrid |']],
  [
    'two rows that could each be its names',
    'Item,Value\nZone,Fee\nNorth,5',
    ['| Item | Value |\n| Zone | Fee |\n| North | 5 |'],
  ],
  [
    'groups at the far end of their columns',
    ',Air,,Sea,Zone\nFee,Days,Fee,Days,\n9,1,5,4,North',
    ['| | Air | | Sea | Zone |\n| Fee | Days | Fee | Days | |\n| 9 | 1 | 5 | 4 | North |'],
  ],
  ['an unnamed column', 'Zone,,Fee\nNorth,3,5.90', ['| Zone | | Fee |\n| North | 3 | 5.90 |']],
  ['an unnamed first column', ',Days,Fee\nNorth,3,5.90', ['North\nDays: 3\nFee: 5.90']],
  [
    'words in its first row',
    ',Post,Air\nNorth,Free,Free\nSouth,5,6',
    ['North\nPost: Free\nAir: Free', 'South\nPost: 5\nAir: 6'],
  ],
  ['inches', 'Item,Fee\n27" monitor,30\n6" cable,14', ['Item: 27" monitor\nFee: 30', 'Item: 6" cable\nFee: 14']],
  ['a reply of two lines', 'Name,Reply\nLate,"Sorry.\nBest, Ann"', ['Name: Late\nReply: Sorry.\nBest, Ann']],
  ['units under its names', 'Zone,Weight\n,kg\nNorth,5', ['Zone: North\nWeight kg: 5']],
  ['a short row', 'Name,Reply\nLate\nLost,We send another.', ['Name,Reply\nLate\nLost,We send another.']],
  ['decimal commas and no header', 'North;5,90\nSouth;6,90', ['North | 5,90', 'South | 6,90']],
  ['decimal commas', 'Fees\nZone;Fee\nNorth;5,90', ['Fees', 'Zone: North\nFee: 5,90']],
])('a CSV with %s', async (_, csv, expected) => {
  expect(await textsOf('a.csv', csv)).toEqual(expected);
});

test.each([
  'Item,Days\nLamp,7\n"Large box,30\nCable 6",14',
  'Item,Days\nLamp,7\n"Large box,30\n"Small" box,14',
  'Item,Days\n\n"Large box,30\nSmall box,14',
])('a stray quotation mark is named by its line: %j', async (csv) => {
  await expect(linesOf('a.csv', csv)).rejects.toThrow('Line 3 has a stray quotation mark');
});
