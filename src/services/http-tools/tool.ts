import { readTool, type Tool, type ToolContext, type ToolOutput, writeTool } from '../../agent/tool';
import type { Preview } from '../../shared/card';
import { type Arguments, inputFitting } from '../../shared/outside-input';
import { acceptedSchema, type JsonSchema } from '../../shared/outside-schema';
import type { HttpTool } from '../../store/settings/http-tools';
import { requireGrant } from '../http/outside-host';
import { replyCard } from '../output/reply-card';
import { callHttpTool } from './call';
import { buildRequest } from './request';

/** The definition is part of it, so that editing a tool cannot change a request that awaits approval. */
interface Plan {
  tool: HttpTool;
  input: Arguments;
}

export function inputSchemaOf({ parameters }: HttpTool): JsonSchema {
  return {
    type: 'object',
    properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, acceptedSchema(schema)])),
    required: parameters.filter(({ required }) => required).map(({ name }) => name),
    additionalProperties: false,
  };
}

export function previewOf(tool: HttpTool, input: Arguments): Preview {
  const { method, url, headers, body } = buildRequest(tool, input);
  const indented = body && /^[[{]/.test(body) ? JSON.stringify(JSON.parse(body), null, 2) : undefined;
  return {
    title: `Send ${method} to ${new URL(url).host}`,
    facts: [{ label: 'URL', value: url }, ...headers.map(([label, value]) => ({ label, value }))],
    // A deeply nested body, indented, would push the address out of the popup.
    text: indented && indented.split('\n').length <= 12 ? indented : body,
  };
}

async function run({ tool, input }: Plan, { signal }: ToolContext): Promise<ToolOutput> {
  const result = await callHttpTool(tool, input, signal);
  const title = `${new URL(tool.url).host} · HTTP ${result.status}`;
  return { result, card: replyCard(title, result.body, result.note ? [result.note] : []) };
}

/** A valid definition as a tool. Anything but GET waits for approval. */
export function toolFrom(tool: HttpTool): Tool {
  const jsonSchema = inputSchemaOf(tool);
  const { name, description } = tool;
  const shared = { name, description, jsonSchema, input: inputFitting(jsonSchema), deferrable: true };
  if (tool.method === 'GET') return readTool({ ...shared, run: (input, context) => run({ tool, input }, context) });
  return writeTool({
    ...shared,
    async propose(input) {
      await requireGrant(tool.url);
      return { plan: { tool, input }, preview: previewOf(tool, input) };
    },
    run,
  });
}
