import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainText } from '../../../src/tabs/plain-text';

test.each([
  'refund $19.99 of $148.00, SKU A_1_B',
  '#1042 is 2*3*4 cm, ~$5 to ~$10, and 5 * 3 < 20 & more',
  'Hi <customer name>,\nline two\n\nBest,\n--\nAna',
  '3. Third\n4. Fourth\n   - nested',
  'Write to help@shop.test, or see https://shop.test/a_b_c?x=1&y=2 or www.shop.test',
  '[Note]: fragile',
  'It was ~~$20~~ $15',
])('%j is unchanged', (text) => {
  expect(plainText(text)).toBe(text);
});

test.each([
  ['## Your **order**\nIt is _late_: `1Z_9*9`.', 'Your order\n\nIt is late: 1Z_9*9.'],
  ['[Track it](https://ups.test/1Z) or [a@b.test](mailto:a@b.test)', 'Track it (https://ups.test/1Z) or a@b.test'],
  ['* one\n\n* [x] two', '- one\n- [x] two'],
  ['> Dear Ana,\n>\n> A\\_1 &amp; co\n\n---\n\n```\na * b\n```', 'Dear Ana,\n\nA_1 & co\n\na * b'],
  ['| SKU | Price |\n|---|--:|\n| **A_1** | $5 |', 'SKU | Price\nA_1 | $5'],
  ['ご注文**1042**は発送済みです', 'ご注文1042は発送済みです'],
])('%j becomes %j', (markdown, text) => {
  expect(plainText(markdown)).toBe(text);
});

test('prices and SKUs survive in any paragraph or list', () => {
  const word = fc.stringMatching(/^(\$[0-9]{1,3}\.[0-9]{2}|[A-Z0-9]{1,3}([_*-][A-Z0-9]{1,3}){1,3}|[a-z]{1,6})$/);
  const line = fc.array(word, { minLength: 1 }).map((words) => words.join(' '));
  fc.assert(
    fc.property(fc.constantFrom('', '- ', '1. '), line, line, (mark, first, second) => {
      expect(plainText(`${first}\n\n${mark}${second}`)).toBe(`${first}\n\n${mark}${second}`);
    }),
    { seed: 27, numRuns: 300 },
  );
});
