import fc from 'fast-check';
import { expect, test } from 'vitest';
import { forgetReadings, readingFor } from '../../../src/desk/page-parts';
import { relevantText, splitIntoParts } from '../../../src/page/text/parts';

test('parts lose nothing, keep to the limit and never halve an emoji', () => {
  const text = fc.array(fc.constantFrom('😀', '注', 'word', ' ', '\n', '😀'.repeat(30)), { maxLength: 200 });
  fc.assert(
    fc.property(text, fc.integer({ min: 20, max: 90 }), (pieces, limit) => {
      const parts = splitIntoParts(pieces.join(''), limit);
      expect(parts.every((part) => part.length <= limit && part.isWellFormed())).toBe(true);
      expect(parts.join('').replaceAll('\n', '')).toBe(pieces.join('').replaceAll('\n', ''));
    }),
    { seed: 5, numRuns: 500 },
  );
});

const PAGE = [
  '# Orders',
  '| Order | Customer',
  '|---',
  '| [10421](e1042) | Ann Lee',
  '| 1042 | José Núñez',
  '| 7 | 山田太郎',
  '## Return policy',
  ...Array.from({ length: 12 }, (_, n) => `Rule ${n}.`),
  '## Other',
].join('\n');

test.each([
  ['#1042', '| 1042 | José Núñez'],
  ['１０４２', '| 1042 | José Núñez'],
  ['JOSE nunez', '| 1042 | José Núñez'],
  ['山田', '| 7 | 山田太郎'],
])('the query %s gives its row under the header', (query, row) => {
  expect(relevantText(PAGE, query)).toBe(`# Orders\n| Order | Customer\n|---\n…\n${row}\n…`);
});

test('a heading brings its section, and no match gives nothing', () => {
  expect(relevantText(PAGE, 'returns')).toMatch(/## Return policy\nRule 0.*Rule 11\.\n…$/s);
  expect(relevantText(PAGE, 'zebra')).toBe('');
});

test('a later part comes from the reading that gave the first, until something is changed', () => {
  const page = (text: string) => ({ title: '', url: 'https://shop.test/', text, notes: [], grants: [] });
  readingFor('chat', 1, page('a\nb'));
  expect(readingFor('chat', 2, page('a\nb')).notes).toEqual([]);
  expect(readingFor('chat', 2, page('b'))).toMatchObject({ text: 'a\nb', notes: [expect.stringContaining('changed')] });
  expect(readingFor('another chat', 2, page('b')).text).toBe('b');
  forgetReadings();
  expect(readingFor('chat', 2, page('b'))).toMatchObject({
    text: 'b',
    notes: [expect.stringContaining('new reading')],
  });
});
