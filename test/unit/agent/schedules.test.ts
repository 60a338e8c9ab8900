import { setImmediate as tick } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Conversation } from '../../../src/agent/conversation';
import { callsIn, isRunning, textOf } from '../../../src/agent/log';
import { ToolError } from '../../../src/agent/tool';
import { apiError, call, text, thinking } from '../../mocks/anthropic';
import { read, rig, userEntry, write } from './rig';

vi.mock('../../../src/shared/pause', () => ({ pause: async () => {} }));

const weighted = (weights) =>
  fc.oneof(...Object.entries(weights).map(([value, weight]) => ({ weight, arbitrary: fc.constant(value) })));
const many = (arbitrary, maxLength) => fc.array(arbitrary, { maxLength, size: 'max' });

const reply = fc.record({
  calls: many(
    fc.record({
      name: weighted({ look: 3, pay: 3, post: 3, missing: 1 }),
      fate: weighted({ ok: 4, fails: 1, lost: 1 }),
    }),
    3,
  ),
  ending: weighted({
    whole: 14,
    error: 1,
    end: 1,
    drop: 1,
    max_tokens: 1,
    refusal: 1,
    empty: 1,
    overloaded: 1,
    rejected: 1,
    paused: 2,
  }),
  after: fc.nat(6),
});
const schedule = fc.record({
  replies: many(reply, 12),
  moves: many(
    fc.tuple(
      fc.nat(14),
      weighted({ send: 4, approve: 8, deny: 1, stop: 2, kill: 4, retry: 2, switchTools: 1, switchMasking: 1 }),
    ),
    24,
  ),
});

function scripted({ calls, ending, after }, index) {
  const content = [
    thinking(`Step ${index}`),
    text(`Answer ${index}`),
    ...calls.map(({ name, fate }, place) => call(name, { id: `${index}.${place}`, fate })),
  ];
  if (ending === 'whole') return content;
  if (ending === 'empty') return [];
  if (ending === 'overloaded') return apiError(529, 'overloaded_error', 'Overloaded');
  if (ending === 'rejected') return apiError(400, 'invalid_request_error', 'Bad');
  if (ending === 'paused') return { content: content.slice(0, 2), stop: 'pause_turn' };
  return ['max_tokens', 'refusal'].includes(ending)
    ? { content, stop: ending }
    : { content, fault: { kind: ending, after } };
}

async function play({ replies, moves }) {
  const chat = rig();
  const { api, options } = chat;
  const stored = [];
  const effects = [];
  const honouredKeys = new Set();
  const acknowledged = [];
  let worker: { conversation; entries; kill };

  function boot() {
    let isDead = false;
    // A dead worker never gets past its next step.
    const step = () => tick().then(() => (isDead ? new Promise(() => {}) : undefined));
    const effect =
      (isIdempotent) =>
      async ({ id, fate }, { idempotencyKey }) => {
        await step();
        if (fate === 'fails') throw new ToolError('Declined.');
        if (!(isIdempotent && honouredKeys.has(idempotencyKey))) effects.push(id);
        honouredKeys.add(idempotencyKey);
        await step();
        if (fate === 'lost') throw new Error('The reply was lost.');
        return { result: 'ok' };
      };
    const look = async ({ id, fate }) => {
      await step();
      if (fate !== 'ok') throw new Error('Failed.');
      return { result: `buyer${id}@example.com` };
    };
    const tools = [
      read('look', look),
      write('pay', effect(true), { recover: effect(true) }),
      write('post', effect(false)),
    ];
    const entries = structuredClone(stored);
    let saving = Promise.resolve();
    const append = (...more) => {
      entries.push(...more);
      saving = saving
        .then(step)
        .then(() => stored.push(...structuredClone(more)))
        .then(step);
      return saving.then(() => true);
    };
    const environment = async () => {
      await step();
      options.tools = options.fewerTools ? tools.slice(0, 2) : tools;
      const { models, ...rest } = await chat.environment();
      const respond = (...request) => step().then(() => models.main.respond(...request));
      return { ...rest, models: { main: { id: models.main.id, respond } } };
    };
    const conversation = new Conversation({ entries, append }, environment, () => {});
    conversation.resume();
    const kill = () => {
      isDead = true;
    };
    worker = { conversation, entries, kill };
  }

  const pending = () => worker.entries.findLast(({ kind }) => kind === 'proposal')?.callId ?? '';
  let sent = 0;
  const act = {
    send() {
      const words = `Message ${++sent}`;
      return worker.conversation.send(userEntry(words)).then(
        () => acknowledged.push(words),
        () => {},
      );
    },
    approve: () => worker.conversation.decide(pending(), true),
    deny: () => worker.conversation.decide(pending(), false),
    stop: () => worker.conversation.stop(),
    retry: () => worker.conversation.retry(),
    switchTools: () => void Object.assign(options, { fewerTools: !options.fewerTools }),
    switchMasking: () => void Object.assign(options, { masked: !options.masked }),
    kill() {
      worker.kill();
      boot();
    },
  };

  api.script(...replies.map(scripted));
  boot();
  for (const [ticks, move] of [[0, 'send'], ...moves]) {
    for (let count = 0; count < ticks; count++) await tick();
    act[move]();
  }
  // Whatever happened, the chat comes to rest with approvals alone, and then answers one more message.
  await tick();
  for (await worker.conversation.settled; isRunning(worker.entries); await worker.conversation.settled)
    await act.approve();
  const { rejections } = api;
  const earlierRejections = [...rejections];
  api.reset();
  await act.send();
  await worker.conversation.settled;
  return {
    stored,
    effects,
    acknowledged,
    rejections: [...earlierRejections, ...rejections],
    last: api.requests.at(-1),
  };
}

test('under any schedule, requests are valid, no finished message is lost and no write runs twice', {
  timeout: 180_000,
}, async () => {
  const seen = { writes: 0, interruptedWrites: 0, stops: 0 };
  await fc.assert(
    fc.asyncProperty(schedule, async (plan) => {
      const { stored, effects, acknowledged, rejections, last } = await play(plan);
      expect(rejections).toEqual([]);
      expect(stored.at(-1)).toEqual({ kind: 'end' });
      expect(stored.filter((entry) => entry.problem?.code === 'internal')).toEqual([]);

      const replies = stored.filter(({ kind }) => kind === 'assistant').slice(0, -1);
      const history = JSON.stringify(last.messages);
      expect(stored.map((entry) => entry.text)).toEqual(expect.arrayContaining(acknowledged));
      // A refused message stays in the chat, but is not sent again.
      const wasRefused = (words) => {
        const later = stored.slice(stored.findIndex((entry) => entry.text === words));
        return later
          .slice(
            0,
            later.findIndex(({ kind }) => kind === 'assistant'),
          )
          .some((entry) => entry.problem?.code === 'refusal');
      };
      for (const words of [
        ...acknowledged.filter((words) => !wasRefused(words)),
        ...replies.map(({ content }) => textOf(content)),
      ])
        expect(history).toContain(`"${words}"`);

      const approvedIds = stored.filter((entry) => entry.approved).map(({ callId }) => callId);
      const approved = replies.flatMap(({ content }) => callsIn(content)).filter(({ id }) => approvedIds.includes(id));
      expect(effects).toEqual([...new Set(effects)]);
      expect(approved.map(({ input }) => input.id)).toEqual(expect.arrayContaining(effects));

      seen.writes += effects.length;
      seen.interruptedWrites += stored.filter((entry) => entry.error?.startsWith('It was interrupted')).length;
      seen.stops += stored.filter(({ kind }) => kind === 'stop').length;
    }),
    { seed: 20270102, numRuns: 1000 },
  );
  // The schedules must reach the hard cases, or passing means nothing.
  for (const count of Object.values(seen)) expect(count).toBeGreaterThan(10);
});
