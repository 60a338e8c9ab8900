import type { BetaTool, BetaToolUnion } from '@anthropic-ai/sdk/resources/beta/messages/messages';
import * as z from 'zod/mini';
import { clip } from '../shared/text';
import type { SetupEntry } from './log';
import type { Tool } from './tool';

/** Characters of the user's own tools that are declared in full; with more, they load on search. */
const DEFER_ABOVE = 5000;
const DEFERRED_NAMES_LIMIT = 1500;
const WEB_USES_PER_REQUEST = 5;

export interface PromptOptions {
  isTicket: boolean;
  instructions: string;
  masked: boolean;
  /** Names of tools that load only when searched for. */
  deferred: string;
}

export type SystemPrompt = (options: PromptOptions) => string;

interface SetupOptions {
  systemPrompt: SystemPrompt;
  tools: Tool[];
  instructions: string;
  masked: boolean;
  web: boolean;
  /** Hosts that the web tools must leave alone. */
  blockedHosts?: string[];
  isTicket?: boolean;
}

function declare({ name, description, input, jsonSchema }: Tool): BetaTool {
  const { $schema: _, ...schema } = jsonSchema ?? z.toJSONSchema(input, { io: 'input' });
  return { name, description, input_schema: { ...schema, type: 'object' } };
}

function webTools(tools: Tool[], blockedHosts: string[]): BetaToolUnion[] {
  const blocked = blockedHosts.length > 0 && { blocked_domains: blockedHosts };
  const vouching = tools
    .filter((tool) => tool.vouchesForAddresses)
    .map(({ name }) => ({ type: 'tool_reference' as const, name }));
  return [
    {
      type: 'web_search_20260318',
      name: 'web_search',
      allowed_callers: ['direct'],
      max_uses: WEB_USES_PER_REQUEST,
      ...blocked,
    },
    {
      type: 'web_fetch_20260318',
      name: 'web_fetch',
      allowed_callers: ['direct'],
      max_uses: WEB_USES_PER_REQUEST,
      ...blocked,
      max_content_tokens: 20_000,
      citations: { enabled: true },
      // The API enforces this: an address seen only in a page or a tool result cannot be fetched.
      url_sources: {
        user_input: { type: 'all' },
        server_tool_results: { type: 'only', tools: [{ type: 'tool_reference', name: 'web_search' }] },
        client_tool_results: vouching.length > 0 ? { type: 'only', tools: vouching } : { type: 'none' },
      },
    },
  ];
}

export function isWebTool(tool: BetaToolUnion): boolean {
  return tool.type?.startsWith('web_') ?? false;
}

export function buildSetup(options: SetupOptions): SetupEntry {
  const { systemPrompt, tools, instructions, masked, web, blockedHosts = [], isTicket = false } = options;
  const own = tools.filter((tool) => tool.deferrable).map(declare);
  const deferred = JSON.stringify(own).length > DEFER_ABOVE ? own : [];
  const loadedLater: BetaToolUnion[] = [
    { type: 'tool_search_tool_bm25_20251119', name: 'tool_search_tool_bm25' },
    ...deferred.map((tool) => ({ ...tool, defer_loading: true })),
  ];
  return {
    kind: 'setup',
    system: systemPrompt({
      isTicket,
      instructions,
      masked,
      deferred: clip(deferred.map(({ name }) => name).join(', '), DEFERRED_NAMES_LIMIT),
    }),
    tools: [
      ...tools.filter((tool) => !tool.deferrable).map(declare),
      ...(web ? webTools(tools, blockedHosts) : []),
      ...(deferred.length > 0 ? loadedLater : own),
    ],
    masked,
  };
}
