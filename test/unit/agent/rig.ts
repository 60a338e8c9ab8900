import { vi } from 'vitest';
import * as z from 'zod/mini';
import { Conversation } from '../../../src/agent/conversation';
import { buildSetup } from '../../../src/agent/setup';
import { readTool, writeTool } from '../../../src/agent/tool';
import { systemPrompt } from '../../../src/desk/prompt';
import { anthropicModel } from '../../../src/services/anthropic/model';
import { API_KEY, mockAnthropic } from '../../mocks/anthropic';

const account = { apiKey: API_KEY, baseURL: 'https://api.anthropic.com' };
const info = { maxTokens: 128_000, thinks: true, clearsToolUses: true, compacts: true };

const refusals = { get: async () => [], set: async () => {} };

export const userEntry = (text, more = []) => ({ kind: 'user', text, content: [...more, { type: 'text', text }] });
export const read = (name, run, more = {}) =>
  readTool({ name, description: name, input: z.looseObject({}), run, ...more });
export const write = (name, run, more = {}) =>
  writeTool({
    name,
    description: name,
    input: z.looseObject({}),
    propose: async (plan) => ({ plan, preview: { title: name, facts: [] } }),
    run,
    ...more,
  });

/** The agent alone: the real SDK on the strict mock, over a log in memory. */
export function rig(initial = {}) {
  const api = mockAnthropic();
  vi.stubGlobal('fetch', (url, init) => api.handle(new Request(url, init)));
  const options = {
    tools: [],
    instructions: '',
    masked: false,
    web: false,
    costLimit: 100,
    model: 'claude-sonnet-5-6',
    info,
    ...initial,
  };
  const writes = [];
  const environment = async () => ({
    models: options.noKey
      ? undefined
      : {
          main: anthropicModel({ ...account, ...options.account }, options.model, options.info, refusals),
          forJobs: [anthropicModel(account, 'claude-haiku-5-5', info, refusals)],
        },
    tools: options.tools,
    setup: buildSetup({ systemPrompt, ...options }),
    systemPrompt,
    costLimit: options.costLimit,
    logWrite: async (entry) => void writes.push(entry),
    switchWebOff: async () => void Object.assign(options, { web: false }),
  });
  const chat = {
    api,
    options,
    writes,
    environment,
    entries: [],
    isDiskFull: false,
    conversation: undefined,
    /** A new worker, which has only what was stored. */
    restart(stored = chat.entries) {
      const entries = structuredClone(stored);
      const append = async (...more) => entries.push(...more) > 0 && !chat.isDiskFull;
      chat.entries = entries;
      chat.conversation = new Conversation({ entries, append }, environment, () => {});
      chat.conversation.resume();
      return chat.conversation.settled;
    },
    /** Runs a command, waits for the loop to rest, and returns the last entry. */
    async do(command, ...args) {
      await chat.conversation[command](...args);
      await chat.conversation.settled;
      return chat.entries.at(-1);
    },
    ask: (text, more) => chat.do('send', userEntry(text, more)),
    all: (kind) => chat.entries.filter((entry) => entry.kind === kind),
  };
  chat.restart();
  return chat;
}
