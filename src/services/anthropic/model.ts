import {
  type BetaContextManagementConfig,
  type BetaMessageStreamParams,
  Messages,
} from '@anthropic-ai/sdk/resources/beta/messages/messages';
import type { Model } from '../../agent/environment';
import type { ModelMessage, ModelRequest } from '../../agent/request';
import { claudeOf } from '../../shared/model-ids';
import type { ModelInfo } from '../../store/settings/model';
import { type Account, clientFor, isGateway } from './client';
import { type Refusals, withAcceptedExtras } from './extras';

type Abilities = Omit<ModelInfo, 'id' | 'name'>;

const MAX_TOKENS = 64_000;
const MAX_TOKENS_IF_UNKNOWN = 8192;
const CACHED = { cache_control: { type: 'ephemeral' } } as const;

/** For gateways that list no models, or list them without their capabilities. */
const FIRST_CURRENT_VERSION = 5;
const CURRENT: Abilities = { maxTokens: 128_000, thinks: true, clearsToolUses: true, compacts: true };

/** Long chats shrink on the server, where signatures survive it. Only what the model is known to support is asked for. */
function contextManagement(info: Abilities | undefined): Pick<BetaMessageStreamParams, 'betas' | 'context_management'> {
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

/** The first mark shares the prompt and tools between chats; the second follows the history. */
function cached(
  { system, messages }: Omit<ModelRequest, 'tools'>,
  account: Account,
): Pick<BetaMessageStreamParams, 'system' | 'messages' | 'cache_control'> {
  const prompt = [{ type: 'text' as const, text: system, ...CACHED }];
  if (!isGateway(account)) return { system: prompt, messages, ...CACHED };
  // Gateways drop or refuse the top-level mark, and pass one on a block.
  const last = messages.findLast(({ role }) => role === 'user')?.content.at(-1);
  const marked = messages.map(({ role, content }) => ({
    role,
    content: content.map((block) => (block === last ? { ...block, ...CACHED } : block)),
  }));
  return { system: prompt, messages: marked };
}

export function anthropicModel(account: Account, id: string, listed: ModelInfo | undefined, refusals: Refusals): Model {
  const isCurrent = (claudeOf(id)?.version ?? 0) >= FIRST_CURRENT_VERSION;
  // Every current model thinks, so a listing that says otherwise came without capabilities.
  const info = isCurrent && !listed?.thinks ? CURRENT : listed;
  return {
    id,
    respond: ({ system, tools, messages: all }, signal, grew) =>
      withAcceptedExtras(refusals, (accepts) => {
        const managed = accepts('context_management') ? info : undefined;
        const messages = managed?.compacts ? all : withoutSummaries(all);
        const stream = new Messages(clientFor(account)).stream(
          {
            model: id,
            max_tokens: Math.min(info?.maxTokens ?? MAX_TOKENS_IF_UNKNOWN, MAX_TOKENS),
            tools,
            ...(accepts('cache_control') ? cached({ system, messages }, account) : { system, messages }),
            ...(info?.thinks && accepts('thinking') && { thinking: { type: 'adaptive', display: 'summarized' } }),
            ...contextManagement(managed),
          },
          { signal },
        );
        return stream.on('streamEvent', (_, soFar) => grew(soFar)).finalMessage();
      }),
  };
}
