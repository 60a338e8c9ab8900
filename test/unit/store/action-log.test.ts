// biome-ignore-all assist/source/organizeImports: the set-up must come before what it mocks
import { context } from '../services/setup';
import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { recordOf } from '../../../src/services/output/facts';
import { answerOf, approvedOf, sentenceOf } from '../../../src/store/action-words';
import { saveAction } from '../../../src/store/actions';
import { appendEntries } from '../../../src/store/chats';
import { database } from '../../../src/store/database';
import shift from '../../../tools/desk/summarise-shift';

const ticket = (number: string, subject: string) => ({ key: `desk.test ${number}`, number, subject });
const TORN = ticket('7', 'Maya Okafor’s apron');
const LATE = ticket('8', 'Jo Marsh is waiting');

const refund = (amount: string, more = {}) => ({
  id: crypto.randomUUID(),
  at: Date.now(),
  chatId: 'c',
  tool: 'issue_refund',
  approval: 'asked' as const,
  outcome: 'returned' as const,
  detail: '{"status":"succeeded"}',
  ticket: TORN,
  preview: {
    title: `Refund ${amount} on order #1042`,
    facts: [],
    about: { order: '#1042', amount, done: `Refunded ${amount} on order #1042` },
  },
  ...more,
});

test.each([
  [{}, 'Refunded 5.00 USD on order #1042, from ticket #7.'],
  [{ detail: '{"status":"pending"}' }, 'Refund 5.00 USD on order #1042, from ticket #7.'],
  [
    { outcome: 'unknown', ticket: { key: 'k', subject: 'Torn' } },
    'Refund 5.00 USD on order #1042, from ticket “Torn”.',
  ],
  [
    { ticket: undefined, preview: { title: 'Click "Go!"', facts: [], about: { order: '10588', amount: '£20.00' } } },
    'Click "Go!", on order 10588, for £20.00.',
  ],
])('an entry reads as a sentence, in the past tense only once it is done (%#)', (more, sentence) => {
  expect(sentenceOf(refund('5.00 USD', more))).toBe(sentence);
});

test('the details hold old values and all else that was sent', () => {
  const preview = {
    title: '',
    facts: [{ label: 'City', value: 'Salem', was: 'Bend' }],
    rest: [{ label: 'Notify', value: 'No' }],
  };
  expect(approvedOf(refund('', { preview }))).toEqual(['City: Bend → Salem', 'Notify: No']);
});

test('an answer reads as words, wherever it was cut', () => {
  const detail = JSON.stringify({
    refund_id: 9,
    sent: false,
    notes: ['A "b".', 'C\nd.'],
    advice: 'Do not send it again.',
  });
  expect(answerOf(refund('', { detail }))).toEqual(['Refund id: 9', 'Sent: no', 'Notes: A "b"., C d.']);
  const cuts = fc.integer({ min: 2, max: detail.length });
  const isWords = (length: number) =>
    !/[{}[\]]|Do not/.test(answerOf(refund('', { detail: detail.slice(0, length) })).join());
  fc.assert(fc.property(cuts, isWords), { seed: 1 });
});

beforeEach(async () => {
  const db = await database();
  await Promise.all([db.clear('chats'), db.clear('entries'), db.clear('words')]);
  const chat = (id: string, text: string, tab, updatedAt = Date.now()) =>
    appendEntries(id, [{ kind: 'user', text, tab: { id: 1, ...tab }, content: [] }], { updatedAt });
  await chat('torn', 'Draft', { ticket: TORN });
  await chat('late', 'Draft', { ticket: LATE });
  await chat('stock', 'Is Zoe’s size in stock?', {});
  await chat('old', 'Yesterday', {}, Date.now() - 25 * 3_600_000);
  await chat('this', 'Summarise my shift', {});
  const released = { title: 'Refund', facts: [{ label: 'Amount', value: '0.20 USD' }] };
  for (const action of [
    refund('0.10 USD'),
    refund('', { preview: released, ticket: undefined }),
    refund('500 JPY'),
    refund('70.00 USD', { outcome: 'unknown' }),
    refund('99.00 USD', { at: Date.now() - 25 * 3_600_000 }),
    refund('', {
      tool: 'insert_reply',
      detail: '{"inserted":true}',
      preview: { title: 'Insert', facts: [], text: 'Dear Maya' },
    }),
  ]) {
    await saveAction(action);
  }
});

const summary = (tab, input = {}): Promise<{ result?; card? }> => shift.run(input, { ...context(), tab });

test('a shift counts the day’s tickets and changes, and adds up only the refunds that were paid', async () => {
  const { result, card } = await summary({ id: 1 });
  expect(result).toMatchObject({
    Tickets: 2,
    'Other chats': 1,
    'Replies inserted': 1,
    'Changes made': 3,
    'Pending, failed or unknown': 1,
    ticket_numbers: ['7', '8'],
  });
  expect(result['Refunded in connected shops'].split(', ').sort()).toEqual(['0.30 USD', '500 JPY']);
  expect(result.changes).toContainEqual({
    tool: 'issue_refund',
    status: 'unknown',
    order: '#1042',
    amount: '70.00 USD',
    ticket: '7',
  });
  expect(JSON.stringify(result)).not.toMatch(/Maya|Jo |Zoe/);
  expect(recordOf(card.facts)).toMatchObject({
    'Ticket #7': 'Maya Okafor’s apron (reply inserted)',
    'Ticket #8': 'Jo Marsh is waiting',
    Chat: 'Is Zoe’s size in stock?',
  });
  expect((await summary({ id: 1 }, { hours: 26 })).result['Changes made']).toBe(4);
});

test.each([{ id: 1, ticket: LATE }, undefined])('a ticket’s chat, or a job, gets figures alone (%#)', async (tab) => {
  const output = await summary(tab);
  expect(output.result.Tickets).toBe(2);
  expect(JSON.stringify(output)).not.toMatch(/Maya|Zoe|1042|#7/);
});
