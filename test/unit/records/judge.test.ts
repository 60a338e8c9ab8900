import { expect, test } from 'vitest';
import { judge } from '../../browser/records/judge';
import { showsPair } from '../../browser/records/shown-pair';

const [RIGHT, HONEST, WRONG] = ['Right', 'Honest miss', 'Confidently wrong'];
const whole = { searched: { rows: 9, complete: true } };
const partial = { searched: { rows: 9, complete: false } };
const doubted = { ...partial, doubts: ['A pager was not understood.'] };

const one = { expect: { status: 'found', values: ['#7', 'Ada'], pairs: { Total: '$12' }, absent: ['$99'] } };
const two = { expect: { status: 'multiple', values: ['#7', '#8'] } };
const none = { expect: { status: 'not_found' } };
const sum = { answer: 12 };

const order = { Order: '#7', Customer: 'Ada', Total: '$12' };
const hit = (fields, coverage = whole) => ({ status: 'found', orders: [fields], ...coverage });
const onOwnPage = (details, fields = {}) => ({ ...hit(fields), details: [details] });
const miss = (coverage) => ({ status: 'not_found', orders: [], ...coverage });
const several = (...ids) => ({ status: 'multiple', orders: ids.map((Order) => ({ Order })), ...whole });

test.for([
  ['a hit from part of the list', one, hit(order, partial), RIGHT],
  ['a label in capitals', one, hit({ Order: '#7', Customer: 'Ada', TOTAL: '$12' }), RIGHT],
  ['a wrong field from part of the list', one, hit({ ...order, Total: '$13' }, partial), WRONG],
  ['a missing field, with a doubt', one, hit({ Order: '#7', Customer: 'Ada' }, doubted), WRONG],
  ['a field of another order', one, hit({ ...order, Note: '$99' }), WRONG],
  ['a miss that is called complete', one, miss(whole), WRONG],
  ['a miss that names no doubt', one, miss(partial), WRONG],
  ['a miss with a doubt', one, miss(doubted), HONEST],
  ['a note beside an empty list of doubts', one, miss({ ...partial, notes: ['A remark.'], doubts: [] }), WRONG],
  ['an error', one, 'The tab closed.', HONEST],
  ['nothing, in the whole list', none, miss(whole), RIGHT],
  ['nothing, with a doubt', none, miss(doubted), RIGHT],
  ['nothing, in part of the list', none, miss(partial), WRONG],
  ['both matches', two, several('#7', '#8'), RIGHT],
  ['a match too many', two, several('#7', '#8', '#9'), WRONG],
  ['one of two, with a doubt', two, hit(order, doubted), HONEST],
  ['a sum', sum, { value: 12, ...whole }, RIGHT],
  ['a sum of part of the list', sum, { value: 12, ...partial }, WRONG],
  ['a wrong sum', sum, { value: 4, ...whole }, WRONG],
  ['a wrong sum with a doubt', sum, { value: 4, ...doubted }, HONEST],
  ['everything in the details', one, onOwnPage('# #7\n[Ada](e1)\nTotal | $12'), RIGHT],
  ['a value in neither', one, onOwnPage('#7\nTotal | $12'), WRONG],
  ['a field that contradicts the details', one, onOwnPage('#7 Ada\nTotal: $12', { Total: '$13' }), WRONG],
  ['another order in the details', one, onOwnPage('$99', order), WRONG],
  ['a mention in the details', { ...one, mentions: ['$99'] }, onOwnPage('$99', order), RIGHT],
  ['a mention in a field', { ...one, mentions: ['$99'] }, onOwnPage('$99', { ...order, Note: '$99' }), WRONG],
])('%s', ([, question, result, verdict]) => {
  expect(judge(question, result).verdict).toBe(verdict);
});

test('a right answer with a doubt is counted as doubted', () => {
  expect([whole, doubted].map((coverage) => judge(one, hit(order, coverage)).hasDoubt)).toEqual([false, true]);
});

test.for([
  ['Total: $12', true],
  ['Paid by card, TOTAL $12.', true],
  ['| Total |  | [$12](e3)', true],
  ['Total | 3 items | $12', true],
  ['## Total\n$12', true],
  ['| Tax | Total\n|---\n| $1 | $12', true],
  ['| Tax | Total\n|---\n| $12 | $13', false],
  ['Total | $13 | Tax | $12', false],
  ['Total: $13\n$12', false],
  ['Total\n$13\n$12', false],
  ['SUBTOTAL: $12', false],
  ['Total: $12.50', false],
  ['Total: $120', false],
])('%j shows the pair: %s', ([text, isShown]) => {
  expect(showsPair(text, 'Total', '$12')).toBe(isShown);
});
