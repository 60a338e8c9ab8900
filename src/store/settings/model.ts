import * as z from 'zod/mini';
import { secret } from '../secrets';
import { defineSetting } from '../setting';

export const anthropicKey = secret('anthropic');

export const baseUrl = defineSetting('baseUrl', z.url({ protocol: /^https?$/ }), 'https://api.anthropic.com');

export const model = defineSetting('model', z.string().check(z.minLength(1)), 'claude-sonnet-5-6');

/** The model that `delegate` hands jobs to. */
export const workerModel = defineSetting('workerModel', z.string().check(z.minLength(1)), 'claude-haiku-5-5');

const modelInfo = z.object({
  id: z.string(),
  name: z.string(),
  maxTokens: z.nullable(z.number()),

  thinks: z.boolean(),
  clearsToolUses: z.boolean(),
  compacts: z.boolean(),
});

export type ModelInfo = z.infer<typeof modelInfo>;

/** The API's own list, as of the last key check. */
export const knownModels = defineSetting('knownModels', z.array(modelInfo), []);
