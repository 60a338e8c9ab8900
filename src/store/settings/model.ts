import * as z from 'zod/mini';
import { defineRule } from '../policy/rule';
import { defineSetting } from '../setting';

const webAddress = z.url({ protocol: /^https?$/ });
const modelId = z.string().check(z.trim(), z.minLength(1));
const workspace = z.string().check(z.trim(), z.regex(/^(wrkspc_\w+)?$/));

/** The SDK adds /v1 itself, and people paste addresses with it. */
export function withoutApiPath(address: string): string {
  return address.trim().replace(/(\/v1(\/messages)?)?\/*$/, '');
}

const SENDS_NOTHING = {
  fallback(fault: string): never {
    throw new Error(fault);
  },
  meanwhile: 'no message can be sent',
};
const MODEL_RULE = { schema: modelId, expected: 'a model’s id', ...SENDS_NOTHING };

export const gatewayRule = defineRule('baseUrl', {
  schema: z.pipe(webAddress, z.transform(withoutApiPath)),
  expected: 'an address that starts with https:// or http://',
  ...SENDS_NOTHING,
});
export const workspaceRule = defineRule('workspaceId', {
  schema: workspace,
  expected: 'an id that starts with wrkspc_',
  ...SENDS_NOTHING,
});
export const modelRule = defineRule('model', MODEL_RULE);
export const jobModelRule = defineRule('workerModel', MODEL_RULE);

export const baseUrl = defineSetting('baseUrl', webAddress, 'https://api.anthropic.com', gatewayRule.get);

/** For a key that spans several workspaces. Empty for any other. */
export const workspaceId = defineSetting('workspaceId', workspace, '', workspaceRule.get);

export const model = defineSetting('model', modelId, 'claude-sonnet-5-6', modelRule.get);

/** The model that `delegate` hands jobs to. A policy that names one model means it for those too. */
export const jobModel = defineSetting(
  'workerModel',
  modelId,
  'claude-haiku-5-5',
  async () => (await jobModelRule.get()) ?? modelRule.get(),
);

const modelInfo = z.object({
  id: z.string(),
  name: z.string(),
  maxTokens: z.nullable(z.number()),
  thinks: z.boolean(),
  clearsToolUses: z.boolean(),
  compacts: z.boolean(),
});

export type ModelInfo = z.infer<typeof modelInfo>;

/** The Claude models in the API's list, as of the last key check. */
export const knownModels = defineSetting('knownModels', z.array(modelInfo), []);

/** Optional parts of a request that have been refused since the last key check, by address and model. */
export const refusedExtras = defineSetting('refusedExtras', z.record(z.string(), z.array(z.string())), {});
