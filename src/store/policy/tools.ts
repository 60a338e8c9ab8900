import * as z from 'zod/mini';
import { ToolError } from '../../agent/tool';
import { defineRule, organisation } from './rule';
import { isOnHost, parseHost } from './sites';

/** Users name their own tools, so a policy can pick those only by their host. */
const BY_HOST = /^(http|mcp|action):(?!\/\/)(.+)$/;

function parseEntry(text: string): string {
  const entry = text.trim().toLowerCase();
  const [, kind, site] = BY_HOST.exec(entry) ?? [];
  if (site) return parseHost(site) && `${kind}:${parseHost(site)}`;
  return /^\w+$/.test(entry) ? entry : '';
}

export const allowedTools = defineRule('allowedTools', {
  schema: z.array(z.pipe(z.pipe(z.string(), z.transform(parseEntry)), z.string().check(z.minLength(1)))),
  expected: 'a list of built-in tools’ names, "web_search", "http:HOST", "mcp:HOST" and "action:HOST"',
  fallback: () => [],
  meanwhile: 'no tool is allowed',
});

/** These only serve another tool, or do a part of its work, so they come and go with it. */
const LISTED_AS = new Map([
  ['allow_web_address', 'web_search'],
  ['read_ticket', 'read_page'],
  ['find_ticket_orders', 'read_page'],
]);

export async function isToolAllowed(name: string): Promise<boolean> {
  return (await allowedTools.get())?.includes(LISTED_AS.get(name) ?? name) ?? true;
}

/** For buttons that do a tool's work with no call from the model. */
export async function requireAllowedTool(name: string): Promise<void> {
  if (!(await isToolAllowed(name))) throw new ToolError(`${name} is not allowed by ${await organisation()}.`);
}

const KINDS = { http: 'HTTP tools', mcp: 'MCP servers', action: 'Taught actions' };

/** Why the user's own HTTP tool, MCP server or action at this address may not be used, if it may not. */
export async function refusalOf(kind: keyof typeof KINDS, address: string): Promise<string | undefined> {
  const hosts = (await allowedTools.get())?.flatMap((entry) =>
    entry.startsWith(`${kind}:`) ? entry.slice(kind.length + 1) : [],
  );
  if (!hosts || hosts.some((host) => isOnHost(address, host))) return undefined;
  return `${KINDS[kind]} on this host are not allowed by ${await organisation()}.`;
}
