import { type Tool, type ToolContext, ToolError, type ToolOutput, writeTool } from '../../agent/tool';
import type { Preview } from '../../shared/card';
import { type Arguments, inputFitting, misfit } from '../../shared/outside-input';
import { clip } from '../../shared/text';
import type { McpTool } from '../../store/mcp-listings';
import type { McpServer } from '../../store/settings/mcp';
import { redact } from '../http/redact';
import { describeFailure, wasRefused } from './failure';
import { LIST_WITHIN_MS, refreshListing } from './listing';
import { secretsOf } from './oauth';
import { outputOf } from './result';
import { withSession } from './session';

const CALL_WITHIN_MS = 60_000;

interface Plan {
  url: string;
  /** Of the definition that was approved or trusted. */
  fingerprint: string;
  input: Arguments;
}

/** The tool as the server defines it at this moment. */
async function currentTool(server: McpServer, name: string, signal: AbortSignal): Promise<McpTool> {
  const { state, message, grant, tools } = await refreshListing(server, signal);
  if (state !== 'connected') throw new ToolError(`${message} Nothing was run.`, grant ? [grant] : []);
  const tool = tools.find((one) => one.name === name);
  if (!tool?.enabled || tool.problem) throw new ToolError(`${server.name} no longer offers ${name}.`);
  return tool;
}

function previewOf(server: McpServer, tool: McpTool, input: Arguments): Preview {
  const { origin, pathname } = new URL(server.url);
  const facts = [
    { label: 'Server', value: origin + pathname },
    { label: 'Described as', value: clip(tool.description, 300) },
    ...(tool.trust === 'lapsed' ? [{ label: 'Trust', value: 'This tool has changed since you trusted it.' }] : []),
  ];
  return { title: `Run ${tool.name} on ${server.name}`, facts, text: JSON.stringify(input, null, 2) };
}

async function call(server: McpServer, name: string, input: Arguments, context: ToolContext): Promise<ToolOutput> {
  const timeout = AbortSignal.timeout(CALL_WITHIN_MS);
  const secrets = await secretsOf(server);
  const onprogress = ({ message }: { message?: string }): void =>
    context.progress(clip(redact(message ?? `${server.name} is working`, secrets), 200));
  const reply = await withSession(server, AbortSignal.any([context.signal, timeout]), [404], (client, signal) =>
    // Not `callTool`, which reports a call that ran as a refusal when its result is off its declared shape.
    client.request(
      { method: 'tools/call', params: { name, arguments: input } },
      { signal, timeout: 2 * CALL_WITHIN_MS, onprogress },
    ),
  ).catch(async (error: unknown) => {
    throw new (wasRefused(error) ? ToolError : Error)(await describeFailure(server, error, timeout));
  });
  // The token may have been renewed during the call.
  return outputOf(`${server.name} · ${name}`, reply, [...new Set([...secrets, ...(await secretsOf(server))])]);
}

/** Always a write: that a tool only reads is the server's claim, and no ground to skip approval. */
export function toolFrom(server: McpServer, { name, alias, description, schema }: McpTool): Tool {
  return writeTool<Arguments, Plan>({
    name: alias,
    description,
    jsonSchema: schema,
    input: inputFitting(schema),
    deferrable: true,
    timeLimitMs: LIST_WITHIN_MS + CALL_WITHIN_MS + 5000,
    async propose(input, { signal }) {
      const tool = await currentTool(server, name, signal);
      const problem = misfit(tool.schema, input);
      if (problem) throw new ToolError(`${name} has changed. ${problem} It now takes ${JSON.stringify(tool.schema)}`);
      return {
        plan: { url: server.url, fingerprint: tool.fingerprint, input },
        preview: previewOf(server, tool, input),
        waiver: tool.trust === 'trusted' ? 'trusted' : undefined,
      };
    },
    async run({ url, fingerprint, input }, context) {
      if (url !== server.url || fingerprint !== (await currentTool(server, name, context.signal)).fingerprint) {
        throw new ToolError(`${name} changed while it waited for approval, so it was not run.`);
      }
      return call(server, name, input, context);
    },
  });
}
