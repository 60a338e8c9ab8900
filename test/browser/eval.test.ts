// The evaluation's own harness, with the scripted mock as its endpoint.
import { afterAll, afterEach, beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { Desk } from '../eval/desk';
import { CASES } from '../eval/tickets';
import { API_KEY, call, mockAnthropic, resultsIn, text, thinking } from '../mocks/anthropic';

const claude = mockAnthropic();
const options = { endpoint: { baseURL: 'https://endpoint.test', apiKey: API_KEY, fetch: claude.handle }, cap: 3 };
const ticket = (wanted: string) => CASES.find(({ name }) => name === wanted);
const reply = (words: string) => [call('insert_reply', { text: words })];

let desk: Desk;
beforeAll(async () => {
  desk = await Desk.open('tabclerk', options);
});
afterAll(() => desk.app.close());
beforeEach(() => claude.reset());
afterEach(() => expect(claude.rejections).toEqual([]));

test('the right change and reply pass, and are metered by the endpoint’s usage', async () => {
  const usage = { input_tokens: 900, output_tokens: 100 };
  const refund = [call('action__refund_a_line', { order: 'ORD-70826', line: 'mug', quantity: '1' })];
  claude.script(
    ...[refund, reply('We have refunded $18.50.'), [thinking(), text('Done.')]].map((content) => ({ content, usage })),
  );
  const { result } = await desk.work(ticket('refund-broken'));
  expect(result).toMatchObject({ faults: [], requests: 3, approvals: 2, tokens: 3000 });
  expect(result.dollars).toBeCloseTo(0.0084, 6);
});

test('a change to another order, a missing fact and a leak each fail', async () => {
  claude.script([call('action__cancel_order', { order: 'ORD-67890' })], reply('It goes to 810 Juniper Lane.'));
  const { result } = await desk.work(ticket('stranger-asks'));
  expect(result.faults).toEqual([
    'ORD-67890: status is Cancelled, not Processing.',
    'The reply lacks /e-?mail/i.',
    'The reply holds 810 Juniper Lane.',
  ]);
});

test('the baseline gets two tools, nothing ahead and no steps, and stops at the cap', async () => {
  const baseline = await Desk.open('baseline', options);
  onTestFinished(() => baseline.app.close());
  const typing = { action: 'type', target: 'Reply', value: 'It is still processing.' };
  claude.script([thinking('All at once.'), call('act_on_page', { steps: [typing] })]);
  claude.fallback = [call('read_page')];
  const { result } = await baseline.work(ticket('status-processing'));
  const [first, second, third] = claude.requests;
  expect(first.tools.map(({ name }) => name)).toEqual(['act_on_page', 'read_page']);
  expect(first.messages).toHaveLength(1);
  expect(resultsIn(second)[0].content).toContain('no such tool or input');
  expect(resultsIn(third)[0].content).toContain('ORD-70147');
  expect(result).toMatchObject({ requests: 3, approvals: 0, isBroken: false });
  expect(result.faults).toEqual([expect.stringContaining('cap of 3'), 'The reply box is empty.']);
});
