import { expect, test, vi } from 'vitest';
import { call, resultsIn } from '../../mocks/anthropic';
import { read, rig, userEntry, write } from './rig';

async function proposed(run, more) {
  const chat = rig({ tools: [write('refund', run, more)] });
  chat.api.script([call('refund', { amount: '5.00' })]);
  const { callId } = await chat.ask('Refund');
  return { chat, callId, told: () => resultsIn(chat.api.requests.at(-1))[0] };
}
const paying = () => vi.fn(async () => ({ result: 'refunded' }));

test('a write waits for approval through a restart, runs once on a double click, and is logged', async () => {
  const run = paying();
  const { chat, callId } = await proposed(run);
  await chat.restart();
  expect(run).not.toHaveBeenCalled();
  await Promise.all([chat.do('decide', callId, true), chat.do('decide', callId, true)]);
  expect(run).toHaveBeenCalledExactlyOnceWith(
    { amount: '5.00' },
    expect.objectContaining({ idempotencyKey: chat.writes[0].id }),
  );
  expect(chat.writes.map(({ outcome }) => outcome)).toEqual(['unknown', 'returned']);
});

test.each([
  ['Deny', (chat, callId) => chat.do('decide', callId, false)],
  ['Stop', (chat) => chat.do('stop')],
  ['a full disk', (chat, callId) => Object.assign(chat, { isDiskFull: true }).do('decide', callId, true)],
  [
    'switching the tool off',
    (chat, callId) => Object.assign(chat.options, { tools: [] }) && chat.do('decide', callId, true),
  ],
])('after %s nothing is done, and a late approval changes nothing', async (_, act) => {
  const run = paying();
  const { chat, callId } = await proposed(run);
  await act(chat, callId);
  await chat.do('decide', callId, true);
  expect(run).not.toHaveBeenCalled();
  expect(chat.all('result')[0].error).toMatch(/nothing was done/i);
});

test('an interrupted write is recovered with its stored key, or reported as unknown', async () => {
  for (const recover of [paying(), undefined]) {
    const run = paying();
    const { chat, callId, told } = await proposed(run, { recover });
    await chat.do('decide', callId, true);
    const [started] = chat.all('started');
    await chat.restart(chat.entries.slice(0, chat.entries.indexOf(started) + 1));
    expect(run).toHaveBeenCalledOnce();
    if (recover) expect(recover.mock.calls[0][1].idempotencyKey).toBe(started.idempotencyKey);
    expect(told().content).toMatch(recover ? 'refunded' : 'outcome is unknown');
  }
});

test('a write that times out is unknown, not failed', async () => {
  const { chat, callId, told } = await proposed(() => new Promise(() => {}), { timeLimitMs: 20 });
  await chat.do('decide', callId, true);
  expect(told().content).toMatch(/timed out.*outcome is unknown/);
  expect(chat.writes.at(-1).outcome).toBe('unknown');
});

test('a read that follows a write waits for it', async () => {
  let state = 'before';
  const change = write('change', async () => {
    state = 'after';
    return { result: 'ok' };
  });
  const chat = rig({ tools: [change, read('look', async () => ({ result: state }))] });
  chat.api.script([call('look'), call('change'), call('look')]);
  await chat.do('decide', (await chat.ask('Go')).callId, true);
  expect(resultsIn(chat.api.requests[1]).map(({ value }) => value)).toEqual(['before', 'ok', 'after']);
});

test('the log names the turn’s ticket, without its recipient', async () => {
  const chat = rig({ tools: [write('refund', async () => ({ result: 'ok' }))] });
  const ticket = { key: 'desk.test 7', number: '7', subject: 'Torn' };
  chat.api.script([call('refund')]);
  await chat.do('send', {
    ...userEntry('Refund'),
    tab: { id: 1, ticket: { ...ticket, recipient: 'maya@example.com' } },
  });
  await chat.do('decide', chat.all('proposal')[0].callId, true);
  expect(chat.writes.map((each) => each.ticket)).toEqual([ticket, ticket]);
});

test.each([
  ['is confirmed', true, { isConfirmed: true }, 1],
  ['is not confirmed', true, {}, 2],
  ['is denied', false, { isConfirmed: true }, 2],
])(
  'a closing call is made, and ends the turn, only if the change before it %s',
  async (_, approved, more, requests) => {
    const reply = paying();
    const chat = rig({
      tools: [
        write('cancel', async () => ({ result: 'ok', ...more })),
        write('reply', reply, { endsTurn: ({ done }) => done }),
      ],
    });
    chat.api.script([call('cancel'), call('reply', { done: true })]);
    const next = await chat.do('decide', (await chat.ask('Resolve it')).callId, approved);
    if (next.kind === 'proposal') await chat.do('decide', next.callId, true);
    expect([chat.entries.at(-1).kind, chat.api.requests.length, reply.mock.calls.length]).toEqual([
      'end',
      requests,
      2 - requests,
    ]);
    await chat.ask('Thanks');
    expect(chat.api.rejections).toEqual([]);
  },
);

test('a closing call is held back if its change comes after it', async () => {
  const chat = rig({ tools: [write('cancel', paying()), write('reply', paying(), { endsTurn: ({ done }) => done })] });
  chat.api.script([call('reply', { done: true }), call('cancel')]);
  await chat.ask('Resolve it');
  expect(chat.all('result').map(({ error }) => error)).toEqual([expect.stringContaining('Held back')]);
});
