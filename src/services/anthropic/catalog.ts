import { Models } from '@anthropic-ai/sdk/resources/models';
import { claudeOf, modelKey } from '../../shared/model-ids';
import type { ModelInfo } from '../../store/settings/model';
import { type Account, clientFor } from './client';

const LIST_WITHIN_MS = 8000;
/** Nobody is moved to a dearer line unasked while a cheaper one that suits a chat is offered. */
const LINES_BY_PREFERENCE = ['sonnet', 'haiku', 'opus'];

/** The Claude models on offer. Gateways may refuse the list, or show it to anyone, so it proves nothing. */
export async function listModels(account: Account): Promise<ModelInfo[]> {
  const models: ModelInfo[] = [];
  const signal = AbortSignal.timeout(LIST_WITHIN_MS);
  try {
    for await (const model of new Models(clientFor(account)).list({ limit: 100 }, { signal })) {
      if (model.lifecycle === 'retired' || !claudeOf(model.id)) continue;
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
  } catch {
    return [];
  }
}

/** The list's entry for a model, under that id or the gateway's plainest spelling of it. */
export function entryFor(id: string, models: ModelInfo[]): ModelInfo | undefined {
  const same = models.filter((one) => modelKey(one.id) === modelKey(id));
  return same.find((one) => one.id === id) ?? same.toSorted((a, b) => a.id.length - b.id.length)[0];
}

/** The listed model to use where the chosen one is not offered: the newest of the first line that is. */
export function standIn(models: ModelInfo[]): ModelInfo | undefined {
  const versionOf = ({ id }: ModelInfo): number => claudeOf(id)?.version ?? 0;
  const newestFirst = models.toSorted((a, b) => versionOf(b) - versionOf(a) || a.id.length - b.id.length);
  const byLine = LINES_BY_PREFERENCE.flatMap((line) => newestFirst.filter(({ id }) => claudeOf(id)?.line === line));
  return byLine[0] ?? newestFirst[0];
}
