import assert from 'node:assert/strict';
import { Conversation } from '../../src/agent/conversation';
import { buildSetup } from '../../src/agent/setup';
import { systemPrompt } from '../../src/desk/prompt';
import { anthropicModel } from '../../src/services/anthropic/model';
import delegate from '../../tools/desk/delegate';
import { API_KEY, call, mockAnthropic, text } from '../mocks/anthropic';
import { print, whole } from './report';

const LATENCY_MS = 500;
const tasks = Array.from({ length: 8 }, (_, index) => `Check order ${index}`);

const api = mockAnthropic();
globalThis.fetch = (url, init) => api.handle(new Request(url, init));
const refusals = { get: async () => [], set: async () => {} };
const model = (id) =>
  anthropicModel({ apiKey: API_KEY, baseURL: 'https://api.anthropic.com' }, id, undefined, refusals);
const environment = {
  models: { main: model('claude-sonnet-5-6'), forJobs: [model('claude-haiku-5-5')] },
  tools: [delegate],
  setup: buildSetup({ systemPrompt, tools: [delegate], instructions: '', masked: false, web: false }),
  systemPrompt,
  costLimit: 1,
};

/** Only jobs have latency, so this times them alone. */
async function time(batches) {
  const rounds = batches.map((batch) => [call('delegate', { tasks: batch })]);
  api.fallback = (body) =>
    body.model === 'claude-haiku-5-5'
      ? { content: [text('Shipped.')], delayMs: LATENCY_MS }
      : (rounds.shift() ?? 'Done.');
  const entries = [];
  const journal = { entries, append: async (...more) => entries.push(...more) > 0 };
  const conversation = new Conversation(
    journal,
    async () => environment,
    () => {},
  );
  const start = performance.now();
  await conversation.send({ kind: 'user', text: 'Check', content: [text('Check')] });
  await conversation.settled;
  const ms = performance.now() - start;
  const answers = entries.flatMap(({ kind, content }) => (kind === 'result' ? content.match(/Shipped/g) : []));
  assert.deepEqual(
    answers,
    batches.flat().map(() => 'Shipped'),
  );
  return ms;
}

await time([tasks.slice(0, 1)]);
const [serial, parallel] = [await time(tasks.map((task) => [task])), await time([tasks])];
print(
  [`Eight jobs, ${LATENCY_MS} ms a request`, 'ms'],
  [
    ['One after another', whole(serial)],
    ['Delegated together', `${whole(parallel)} (${(serial / parallel).toFixed(1)}× faster)`],
  ],
);
