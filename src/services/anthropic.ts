import { BaseAnthropic } from '@anthropic-ai/sdk/client';
import { type BetaContextManagementConfig, Messages } from '@anthropic-ai/sdk/resources/beta/messages/messages';
import { Models } from '@anthropic-ai/sdk/resources/models';
import type { Model } from '../agent/environment';
import type { ModelMessage } from '../agent/request';
import type { ModelInfo } from '../store/settings/model';

export interface Account {
  apiKey: string;
  baseURL: string;
}

const MAX_TOKENS = 64_000;
const MAX_TOKENS_IF_UNKNOWN = 8192;
const CHECK_TIME_LIMIT_MS = 15_000;

/** For gateways that list no models, or list them without their capabilities. */
const CURRENT_MODELS = ['claude-sonnet-5-6', 'claude-opus-5-6', 'claude-haiku-5-5'];
const CURRENT = { maxTokens: 128_000, thinks: true, clearsToolUses: true, compacts: true };

function clientFor(account: Account): never {
  // The resource classes ask for the full client, three times the size, but use only its base.
  return new BaseAnthropic({
    ...account,
    dangerouslyAllowBrowser: true,
    maxRetries: 0,
    fetchOptions: { credentials: 'omit', redirect: 'error' },
  }) as never;
}

/** The models that the key may use. It doubles as the key check. */
export async function listModels(account: Account): Promise<ModelInfo[]> {
  const models: ModelInfo[] = [];
  for await (const model of new Models(clientFor(account)).list({ limit: 100 }, { timeout: CHECK_TIME_LIMIT_MS })) {
    if (model.lifecycle === 'retired') continue;
    const { thinking, context_management: context } = model.capabilities ?? {};
    models.push({
      id: model.id,
      name: model.display_name ?? model.id,
      maxTokens: model.max_tokens ?? null,
      thinks: thinking?.types?.adaptive?.supported ?? false,
      clearsToolUses: context?.clear_tool_uses_20250919?.supported ?? false,
      compacts: context?.compact_20260112?.supported ?? false,
    });
  }
  return models;
}

/** Long chats shrink on the server, where signatures survive it. Only what the model is known to support is asked for. */
function contextManagement(info: Omit<ModelInfo, 'id' | 'name'> | undefined): {
  betas?: string[];
  context_management?: BetaContextManagementConfig;
} {
  const betas: string[] = [];
  const edits: BetaContextManagementConfig['edits'] = [];
  if (info?.clearsToolUses) {
    betas.push('context-management-2025-06-27');
    // Each clearing misses the cache, so it must be worth it.
    edits.push({ type: 'clear_tool_uses_20250919', clear_at_least: { type: 'input_tokens', value: 20_000 } });
  }
  if (info?.compacts) {
    betas.push('compact-2026-01-12');
    edits.push({ type: 'compact_20260112' });
  }
  return edits.length > 0 ? { betas, context_management: { edits } } : {};
}

/** Another model's summary means nothing to one that cannot compact; the messages that it stood for are all there. */
function withoutSummaries(messages: ModelMessage[]): ModelMessage[] {
  return messages
    .map(({ role, content }) => ({ role, content: content.filter(({ type }) => type !== 'compaction') }))
    .filter(({ content }) => content.length > 0);
}

export function anthropicModel(account: Account, id: string, listed: ModelInfo | undefined): Model {
  // Every current model thinks, so a listing that says otherwise came without capabilities.
  const info = CURRENT_MODELS.includes(id) && !listed?.thinks ? CURRENT : listed;
  return {
    id,
    respond({ system, tools, messages }, signal, grew) {
      const stream = new Messages(clientFor(account)).stream(
        {
          model: id,
          max_tokens: Math.min(info?.maxTokens ?? MAX_TOKENS_IF_UNKNOWN, MAX_TOKENS),
          // The first mark shares the prompt and tools between chats; the second follows the history.
          system: [{ type: 'text', text: system, cache_control: { type: 'ephemeral' } }],
          cache_control: { type: 'ephemeral' },
          tools,
          messages: info?.compacts ? messages : withoutSummaries(messages),
          ...(info?.thinks && { thinking: { type: 'adaptive', display: 'summarized' } }),
          ...contextManagement(info),
        },
        { signal },
      );
      return stream.on('streamEvent', (_, soFar) => grew(soFar)).finalMessage();
    },
  };
}
