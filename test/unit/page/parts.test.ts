import fc from 'fast-check';
import { expect, test } from 'vitest';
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
