import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toReply } from '../../../src/formats/reply';
import { inlineOf } from '../../../src/ui/chat/markdown/tokens';

const CJK_BOLD = 'ご注文は**「発送済み」**です。返金額は**3,300円（税込）**になります。';
const plainText = (markdown: string) => toReply(markdown).text;

test.each([
  'refund $19.99 of $148.00, SKU A_1_B',
  '#1042 is 2*3*4 cm, ~$5 to ~$10, and 5 * 3 < 20 & more',
  'Hi <customer name>,\nline two\n\nBest,\n--\nAna',
  '3. Third\n4. Fourth\n   - nested',
  'Write to help@shop.test, or see https://shop.test/a_b_c?x=1&y=2 or www.shop.test',
  '[Note]: fragile',
  'See https://shop.test/?a=1&copy=2, R&D and &nothing;',
])('%j is unchanged', (text) => {
  expect(plainText(text)).toBe(text);
});

test.each([
  ['## Your **order**\nIt is _late_: `1Z_9*9`.', 'Your order\n\nIt is late: 1Z_9*9.'],
  ['[Track it](https://ups.test/1Z) or [a@b.test](mailto:a@b.test)', 'Track it (https://ups.test/1Z) or a@b.test'],
  ['* one\n\n* [x] two', '- one\n- [x] two'],
  ['> Dear Ana,\n>\n> A\\_1 &amp; co\n\n---\n\n```\na * b\n```', 'Dear Ana,\n\nA_1 & co\n\na * b'],
  ['| SKU | Price |\n|---|--:|\n| **A_1** | $5 |', 'SKU | Price\nA_1 | $5'],
  ['It was ~~$30~~, now &euro;20 &#8211; or &#xA3;18', 'It was $30, now €20 – or £18'],
  ['1. Pack it\n1. Label it\n1. Send it', '1. Pack it\n2. Label it\n3. Send it'],
  [CJK_BOLD, 'ご注文は「発送済み」です。返金額は3,300円（税込）になります。'],
  ['ご注文**1042**は発送済みです', 'ご注文1042は発送済みです'],
])('%j becomes %j', (markdown, text) => {
  expect(plainText(markdown)).toBe(text);
});

test('bold beside CJK punctuation is bold on screen', () => {
  const bold = inlineOf(CJK_BOLD, {}).filter(({ type }) => type === 'strong');
  expect(bold.map(({ text }) => text)).toEqual(['「発送済み」', '3,300円（税込）']);
});

test.each([
  ['Hi,\nAna\n\nBye <b>', undefined],
  ['**Late**, ~~$30~~', '<p><strong>Late</strong>, <s>$30</s></p>'],
  [
    '2. [Track](https://a.test/?q="1")\n   - soon',
    '<ol start="2"><li><a href="https://a.test/?q=&#34;1&#34;">Track</a><ul><li>soon</li></ul></li></ol>',
  ],
  ['_a_ [b](javascript:c) ![d](https://e.test)', '<p><em>a</em> b (javascript:c) d</p>'],
])('%j is formatted as %j', (markdown, html) => {
  expect(toReply(markdown).html).toBe(html);
});

test('no answer gives a tag or an attribute of its own', () => {
  const parts = '** _ ~~ ` [a]( ) https://a.test/ " <img src=x> &lt;script&gt; < > \n - 1. | 「 ![ ]'.split(' ');
  const own = /<\/?(p|br|strong|em|s|ul|ol|li|a)>|<a href="https?:[^"<>]*">|<ol start="\d+">/g;
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...parts, ' '), { maxLength: 30, size: 'max' }), (chosen) => {
      expect((toReply(`**a** ${chosen.join('')}`).html ?? '').replace(own, '')).not.toMatch(/[<>"]/);
    }),
    { seed: 15, numRuns: 500 },
  );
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
