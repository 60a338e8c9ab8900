import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inlineOf, parse } from '../../../src/ui/chat/markdown/tokens';

const LINES = [
  '',
  '',
  '',
  'Plain words',
  '# Title',
  '- item',
  '  - nested',
  '1. first',
  '10. tenth',
  '  continued',
  '    code',
  '```',
  '> quote',
  '| a | b |',
  '|---|---|',
  '---',
  '===',
  '<div>',
  '</div>',
  '<!--',
  '-->',
  '[r]: https://a.test',
  '**bold**\r',
];
const shape = ({ blocks }) =>
  blocks.filter(({ type }) => type !== 'space' && type !== 'def').map(({ type, raw }) => [type, raw.trim()]);

test('an answer lexed as it streams equals the same answer lexed whole', () => {
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...LINES), { maxLength: 40, size: 'max' }),
      fc.integer({ min: 1, max: 15 }),
      (lines, step) => {
        const text = lines.join('\n');
        let document = parse('');
        for (let end = step; end < text.length + step; end += step) document = parse(text.slice(0, end), document);
        expect(shape(document)).toEqual(shape(parse(text)));
      },
    ),
    { seed: 26, numRuns: 400 },
  );
});

test('settled blocks are not lexed again, unless the text is replaced', () => {
  const text = 'A paragraph.\n\n'.repeat(50);
  const first = parse(text);
  expect(parse(`${text}More`, first).blocks[90]).toBe(first.blocks[90]);
  expect(shape(parse('Another answer', first))).toEqual([['paragraph', 'Another answer']]);
});

test.each(['$19.99 of $148.00', 'A_1_B', '2*3*4', '(~5) or (6~)'])('%s stays text', (text) => {
  const tokens = inlineOf(text, {});
  expect(tokens.map((token) => token.type === 'text' && token.text).join('')).toBe(text);
});
