import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { deleteDB } from 'idb';
import { beforeEach, expect, test } from 'vitest';
import { decode } from '../../../src/formats/decode';
import { library } from '../../../src/store/documents/database';
import { addDocuments, listDocuments, removeDocument } from '../../../src/store/documents/library';
import { PASSAGE_LENGTH, passagesOf, sectionsOf } from '../../../src/store/documents/passages';
import { searchDocuments } from '../../../src/store/documents/search';
import { readCsv } from '../../../src/ui/settings/documents/csv';
import tool from '../../../tools/desk/search-internal-documents';

const add = (texts: Record<string, string>) =>
  addDocuments(Object.entries(texts).map(([name, text]) => ({ name, passages: passagesOf(sectionsOf(text)) })));
const found = async (query: string) => (await searchDocuments(query)).map(({ title }) => title.split(' · ')[0]);

beforeEach(() => deleteDB('tabclerk-documents'));

test.each([
  ['what is the policy for a refund', 'Our policies allow refunds within 30 days.'],
  ['shipped', 'Shipping takes a week.'],
  ['ruckgabe', 'Die Rückgabefrist beträgt 14 Tage.'],
  ['expedition', 'L’expédition est gratuite.'],
  ['возврат', 'Срок возврата товара — две недели.'],
  ['返品', '商品の返品は到着後七日以内に承ります。'],
  ['退款', '我们会在七天内办理退款。'],
  ['환불', '환불은 칠일 이내에 가능합니다.'],
  ['คืนเงิน', 'เราจะคืนเงินภายในเจ็ดวัน'],
  ['إرجاع', 'يمكن الإِرجاع خلال أسبوع'],
  ['वापसी', 'सामान की वापसी सात दिन में होगी।'],
  ['ｋｔ－２００', 'The KT-200 kettle has a two-year warranty.'],
])('%s finds %s', async (query, text) => {
  await add({
    first: 'The office is closed on Sundays. 営業時間は九時からです。',
    wanted: text,
    last: 'KT-2001 cables',
  });
  expect((await found(query))[0]).toBe('wanted');
});

test('a rare word outranks a common one, and a heading counts', async () => {
  const common = Object.fromEntries(Array.from({ length: 20 }, (_, i) => [`d${i}`, 'The order and the order number.']));
  await add({ ...common, rare: '# Damaged goods\nSend a photo.' });
  expect((await found('damaged order'))[0]).toBe('rare');
  expect(await found('?!')).toEqual([]);
});

test('among many matches, the passage with every word wins, and the rarer word comes next', async () => {
  const many = (word: string, count: number) => `# Notes\nAbout the ${word}.\n`.repeat(count);
  await add({ common: many('order', 600), rarer: many('refund', 300), both: '# Notes\nAbout the order refund.' });
  expect(await found('order refund')).toEqual(['both', 'rarer', 'rarer', 'rarer', 'rarer', 'rarer']);
  expect(await found('order')).toHaveLength(6);
});

test('replacing and removing leave nothing of the old text', async () => {
  expect(await tool.isAvailable()).toBe(false);
  await add({ a: 'Refunds take thirty days.', b: 'Gifts take time.' });
  expect(await add({ a: 'Refunds take fourteen days.' })).toEqual(['a']);
  expect([await found('thirty'), await found('fourteen'), await found('gifts')]).toEqual([[], ['a'], ['b']]);
  expect(await tool.isAvailable()).toBe(true);
  for (const { id } of await listDocuments()) await removeDocument(id);
  const db = await library();
  expect([await db.count('shards'), await db.count('passages'), await tool.isAvailable()]).toEqual([0, 0, false]);
});

test('a save that fails keeps the document that it would have replaced', async () => {
  await add({ a: 'Refunds take thirty days.' });
  const unstorable = { name: 'a', passages: [{ text: 'new', page: () => 1 }] };
  await expect(addDocuments([unstorable])).rejects.toThrow();
  expect([await found('thirty'), await found('new')]).toEqual([['a'], []]);
});

test('passages hold all of the text, in whole characters, within the limit', () => {
  const part = fc.oneof(fc.string({ unit: 'grapheme', maxLength: 1500, size: 'max' }), fc.lorem({ maxCount: 300 }));
  fc.assert(
    fc.property(fc.array(part, { maxLength: 4 }), fc.constantFrom('', ' ', '\n', '. '), (parts, gap) => {
      const texts = passagesOf([{ text: parts.join(gap) }]).map(({ text }) => text);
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

test('a CSV reads the same under any separator, line ending, title or empty rows', () => {
  const cell = fc.stringMatching(/^[a-z][a-z ,;"]{0,12}[a-z]$/);
  const layout = fc.tuple(fc.constantFrom(',', ';', '\t'), fc.constantFrom('\n', '\r\n', '\n\n'), fc.boolean());
  fc.assert(
    fc.property(fc.array(fc.tuple(cell, cell), { minLength: 1 }), layout, (rows, [separator, end, isTitled]) => {
      const lines = [['Name', 'Reply'], ...rows].map((row) =>
        row.map((text) => `"${text.replaceAll('"', '""')}"`).join(separator),
      );
      const sections = readCsv([...(isTitled ? ['Our macros'] : []), ...lines].join(end));
      expect(sections.slice(1).map(({ text }) => text)).toEqual(
        rows.map(([name, reply]) => `Name: ${name}\nReply: ${reply}`),
      );
    }),
    { seed: 5, numRuns: 200 },
  );
});

test.each(['utf8', 'latin1', 'utf16le'])('a lone accent or sign survives in %s', (encoding) => {
  for (const rare of ['café', '£5', 'Zoë']) {
    const text = `Refunds take 30 days, and the customer is to be told of the date. ${rare} is the end.`;
    const bytes = Buffer.from((encoding === 'utf16le' ? '\ufeff' : '') + text, encoding);
    expect(decode(new Uint8Array(bytes).buffer)).toBe(text);
  }
});
