import assert from 'node:assert/strict';
import { Conversation } from '../../src/agent/conversation';
import { type Entry, lastOf, textOf } from '../../src/agent/log';
import { buildSetup } from '../../src/agent/setup';
import { systemPrompt } from '../../src/desk/prompt';
import { passagesOf } from '../../src/formats/passages';
import { anthropicModel } from '../../src/services/anthropic/model';
import { addDocuments } from '../../src/store/documents/library';
import { baseUrl, model } from '../../src/store/settings/model';
import search from '../../tools/desk/search-internal-documents';

const EMAIL = 'maya.okafor@example.com';
const QUESTION = `Search our documents for the returns period, and cite it. Then repeat this address exactly: ${EMAIL}`;

/** One real turn with masking on: a tool call, a cited answer, and a placeholder that comes back as its value. */
export async function checkClaude(apiKey: string, workspaceId?: string): Promise<string> {
  const passages = passagesOf([{ kind: 'paragraph', text: 'The returns period is 45 days from delivery.' }]);
  await addDocuments([{ name: 'Returns', passages }]);
  const refusals = { get: async () => [], set: async () => {} };
  const main = anthropicModel({ apiKey, workspaceId, baseURL: baseUrl.initial }, model.initial, undefined, refusals);
  const tools = [search];
  const environment = {
    models: { main, workers: [] },
    tools,
    setup: buildSetup({ systemPrompt, tools, instructions: '', masked: true, web: false }),
    systemPrompt,
    costLimit: 0.25,
    logWrite: async () => {},
    switchWebOff: async () => {},
  };
  const entries: Entry[] = [];
  const journal = { entries, append: async (...more: Entry[]) => entries.push(...more) > 0 };
  const chat = new Conversation(
    journal,
    async () => environment,
    () => {},
  );
  await chat.send({ kind: 'user', text: QUESTION, content: [{ type: 'text', text: QUESTION }] });
  await chat.settled;

  const problem = lastOf(entries, 'end')?.problem;
  assert(!problem, problem?.message);
  const { content, shown = content } = lastOf(entries, 'assistant');
  assert(
    content.some((block) => block.type === 'text' && block.citations?.length),
    'The answer has no citation.',
  );
  assert(!textOf(content).includes(EMAIL), 'The model saw the address that masking should hide.');
  assert(textOf(shown).includes(EMAIL), 'The masked address did not come back.');
  return `${model.initial} called a tool, cited it, and kept a masked address`;
}
