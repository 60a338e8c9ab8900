import type { Tool as Definition } from '@modelcontextprotocol/client';
import { ToolError } from '../../agent/tool';
import { acceptedSchema, asInputSchema, PARAMETER_NAME } from '../../shared/outside-schema';
import { clip, mapStrings } from '../../shared/text';
import { type McpListing, type McpTool, updateListing } from '../../store/mcp-listings';
import type { McpServer } from '../../store/settings/mcp';
import { redact } from '../http/redact';
import { describeFailure, needsSignIn } from './failure';
import { aliasOf, hashOf } from './names';
import { secretsOf } from './oauth';
import { withSession } from './session';

export const LIST_WITHIN_MS = 10_000;
const TOOL_LIMIT = 1000;
const DESCRIPTION_LIMIT = 4000;
const SCHEMA_LIMIT = 100_000;

async function toolFrom(server: McpServer, definition: Definition): Promise<McpTool> {
  const { name, title, description, inputSchema, outputSchema, annotations } = definition;
  const schema = mapStrings(asInputSchema(acceptedSchema(inputSchema)), (text) => text.toWellFormed());
  const odd = Object.keys(schema.properties).find((key) => !PARAMETER_NAME.test(key));
  const problems = [
    odd !== undefined && `Claude cannot be given a parameter named "${clip(odd, 80)}".`,
    JSON.stringify(schema).length > SCHEMA_LIMIT && 'Its parameters take more than 100,000 characters.',
    definition.execution?.taskSupport === 'required' && 'It runs only as a background task, which is not supported.',
  ];
  return {
    name,
    alias: await aliasOf(server, name),
    description: clip((description || title || name).toWellFormed(), DESCRIPTION_LIMIT),
    schema,
    fingerprint: await hashOf({ title, description, inputSchema, outputSchema, annotations }),
    enabled: true,
    trust: 'none',
    problem: problems.find((problem) => problem !== false),
  };
}

function withTrust(tool: McpTool, old: McpTool | undefined): McpTool {
  if (!old) return tool;
  const lapsed = old.trust === 'trusted' && old.fingerprint !== tool.fingerprint;
  return { ...tool, trust: lapsed ? 'lapsed' : old.trust };
}

async function fetchTools(server: McpServer, signal: AbortSignal): Promise<McpTool[]> {
  // The protocol says 404 for a session that has expired; its own reference server says 400.
  const { tools } = await withSession(server, signal, [400, 404], (client, either) =>
    client.listTools(undefined, { signal: either, cacheMode: 'refresh' }),
  );
  if (tools.length > TOOL_LIMIT) throw new ToolError(`${server.name} lists more than 1,000 tools.`);
  const definitions: Definition[] = JSON.parse(redact(JSON.stringify(tools), await secretsOf(server)));
  const byName = new Map(definitions.map((definition) => [definition.name, definition]));
  const listed = await Promise.all([...byName.values()].map((definition) => toolFrom(server, definition)));
  // The order reaches the prompt, whose cache a server that shuffles would break.
  return listed.sort((a, b) => (a.alias < b.alias ? -1 : 1));
}

/** Stores a failure as the server's state. The tools that it had stay listed. */
export async function recordFailure(server: McpServer, error: unknown, timeout?: AbortSignal): Promise<McpListing> {
  const message = await describeFailure(server, error, timeout);
  const state = server.auth === 'oauth' && needsSignIn(error) ? 'sign-in' : 'failed';
  const grant = error instanceof ToolError ? error.grants[0] : undefined;
  return updateListing(server, (old) => ({ ...old, state, message, grant, checkedAt: Date.now() }));
}

/** Asks the server for its tools, and stores the outcome. Trust in a tool that has changed lapses here. */
export async function refreshListing(server: McpServer, stop = new AbortController().signal): Promise<McpListing> {
  const timeout = AbortSignal.timeout(LIST_WITHIN_MS);
  let tools: McpTool[];
  try {
    tools = await fetchTools(server, AbortSignal.any([stop, timeout]));
  } catch (error) {
    stop.throwIfAborted();
    return recordFailure(server, error, timeout);
  }
  return updateListing(server, (old) => {
    const known = new Map(old.tools.map((tool) => [tool.name, tool]));
    // A tool that was switched off stays so, should the server list it again.
    const off = [...(old.hidden ?? []), ...old.tools.filter(({ enabled }) => !enabled).map(({ name }) => name)];
    return {
      state: 'connected',
      checkedAt: Date.now(),
      tools: tools.map((tool) => withTrust({ ...tool, enabled: !off.includes(tool.name) }, known.get(tool.name))),
      hidden: off.filter((name) => !tools.some((tool) => tool.name === name)),
    };
  });
}
