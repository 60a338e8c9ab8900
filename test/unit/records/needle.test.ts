import { expect, test } from 'vitest';
import { needleFor } from '../../../src/page/records/needle';

const listOf = (id: string) => ({
  idColumns: ['Order'],
  rows: [{ fields: () => [{ label: 'Order', pieces: [{ text: id }] }] }],
});

test.each([
  ['c262552', 'C26-2601', 'C26-2552'],
  ['2552', 'C26-2601', 'C26-2552'],
  ['ord1042', 'ORD-1077', 'ORD-1042'],
])('“%s” is searched for as a list with %s spells it', (query, shown, term) => {
  expect(needleFor(query).terms(listOf(shown))[0]).toBe(term);
});
