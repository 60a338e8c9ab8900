import { expect, test, vi } from 'vitest';
import delegate from '../../../tools/desk/delegate';
import { call, resultsIn, text } from '../../mocks/anthropic';
import { read, rig, userEntry, write } from './rig';

const tasks = Array.from({ length: 8 }, (_, index) => `Check order ${index}`);
const isJob = ({ model }) => model === 'claude-haiku-5-5';

function delegating(look, more) {
  const refund = vi.fn();
  const chat = rig({ tools: [delegate, read('look', look), write('refund', refund)], ...more });
  chat.api.script([call('delegate', { tasks })]);
  return { chat, refund };
}

test('jobs run four at a time, read-only and one level deep, each in its own context', async () => {
  let [running, most, started] = [0, 0, 0];
  const { chat, refund } = delegating(async () => {
    started += 1;
    most = Math.max(most, ++running);
    await vi.waitUntil(() => started >= 4);
    running -= 1;
    return { result: 'shipped' };
  });
  chat.api.fallback = (body) => {
    if (!isJob(body)) return 'All checked.';
    const order = body.messages[0].content[0].text.at(-1);
    return body.messages.length === 1
      ? [call('look'), call('refund'), call('delegate', { tasks })]
      : `Order ${order} shipped`;
  };
  await chat.ask('Check these');
  expect(most).toBe(4);
  expect(refund).not.toHaveBeenCalled();
  expect(resultsIn(chat.api.requests.at(-1))[0].value).toEqual(
    tasks.map((_, index) => ({ answer: `Order ${index} shipped` })),
  );
  const jobs = chat.api.requests.filter(isJob);
  expect(jobs).toHaveLength(16);
  expect(jobs[0].tools.map(({ name }) => name)).toEqual(['look']);
  expect(JSON.stringify(jobs)).not.toContain('Check these');
  expect(chat.all('result')[0].card.jobs[0].calls[0].name).toBe('look');
});

test('Stop ends every job, and what they spent is counted', async () => {
  const look = vi.fn(() => new Promise(() => {}));
  const { chat } = delegating(look);
  chat.api.fallback = { content: [call('look')], usage: { input_tokens: 1000 } };
  await chat.conversation.send(userEntry('Check these'));
  await vi.waitUntil(() => look.mock.calls.length === 4);
  expect((await chat.do('stop')).problem.code).toBe('stopped');
  expect(chat.api.requests.filter(isJob)).toHaveLength(4);
  expect(chat.all('result')[0].spend.input).toBe(4000);
});

test("jobs share the turn's cost limit", async () => {
  const { chat } = delegating(async () => ({ result: 'more' }), { costLimit: 0.05 });
  chat.api.fallback = { content: [text('On.'), call('look')], usage: { input_tokens: 100_000 } };
  expect((await chat.ask('Check these')).problem.code).toBe('cost-limit');
  expect(chat.api.requests.filter(isJob).length).toBeLessThanOrEqual(8);
});

test('answers that were finished before Stop are kept', async () => {
  const look = vi.fn(() => new Promise(() => {}));
  const { chat } = delegating(look);
  chat.api.fallback = (body) => (body.messages[0].content[0].text.endsWith('0') ? 'Shipped.' : [call('look')]);
  await chat.conversation.send(userEntry('Check these'));
  await vi.waitUntil(() => look.mock.calls.length === 4);
  await chat.do('stop');
  const [{ content, card }] = chat.all('result');
  expect(content).toContain('{"task":"Check order 0","answer":"Shipped."}');
  expect(card.jobs[0].state).toBe('done');
});

test.each(['Who ordered these?', 'Did Zoë Will order these?'])(
  'a name that only jobs have read stays masked in their answers: %s',
  async (question) => {
    const { chat } = delegating(async () => ({ result: 'Customer: Zoë Will' }), { masked: true });
    chat.api.fallback = (body) => {
      if (!isJob(body)) return resultsIn(body)[0].value[0].answer;
      return body.messages.length === 1
        ? [call('look')]
        : `It was ${/\[NAME_\d+\]/.exec(JSON.stringify(body.messages))}.`;
    };
    expect(await chat.ask(question)).toEqual({ kind: 'end' });
    expect(JSON.stringify(chat.api.requests.at(-1))).not.toContain('Zoë');
    expect(chat.all('assistant').at(-1).shown.at(-1).text).toBe('It was Zoë Will.');
    expect(chat.api.rejections).toEqual([]);
  },
);
