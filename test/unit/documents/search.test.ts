import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { deleteDB } from 'idb';
import { beforeEach, expect, test, vi } from 'vitest';
import { policyFor } from '../../../src/desk/tickets/policy';
import { passagesOf } from '../../../src/formats/passages';
import { readText } from '../../../src/formats/text';
import { library } from '../../../src/store/documents/database';
import { addDocuments, listDocuments, removeDocument } from '../../../src/store/documents/library';
import { searchDocuments } from '../../../src/store/documents/search';
import { wordsOf } from '../../../src/store/documents/words';
import tool from '../../../tools/desk/search-internal-documents';

vi.mock('webextension-polyfill', () => ({ default: {} }));

const add = (texts: Record<string, string>) =>
  addDocuments(Object.entries(texts).map(([name, text]) => ({ name, passages: passagesOf(readText(text)) })));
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
  ['nonrefundable', 'Sale goods are non-refundable.'],
  ['e-mail', 'Send an email.'],
  ['50', 'Refund up to $50¹ yourself.'],
  ['m2', 'Rugs over 4 m² go by freight.'],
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

test("words and figures are the segmenter's, as in indexes that are already stored", () => {
  const segmenter = new Intl.Segmenter('en', { granularity: 'word' });
  const text = fc.string({ unit: fc.constantFrom(...'aab0115 ("“$€£.,;:!?%)”|'), maxLength: 8 });
  fc.assert(
    fc.property(text, (text) => {
      const segments = [...segmenter.segment(text)].map(({ segment }) => segment);
      expect(wordsOf(text)).toEqual(segments.filter((segment) => /\w/.test(segment)));
    }),
    { seed: 5, numRuns: 2000 },
  );
});

test('a ticket brings a short policy whole, whatever its words, and only the matching passages of a long one', async () => {
  const titlesFor = async (text) =>
    (await policyFor({ subject: '', messages: [{ text }], draft: '' }))?.blocks.map(({ title }) => title).sort();
  await add({ returns: 'Returns within 30 days.', hours: 'Closed on Sundays.' });
  expect(await titlesFor('Je voudrais la renvoyer')).toEqual(['hours', 'returns']);
  await add({ manual: 'Descale the kettle monthly. '.repeat(200) });
  expect(await titlesFor('Are you open on Sundays?')).toEqual(['hours']);
});
