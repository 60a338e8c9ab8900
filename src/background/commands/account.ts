import * as z from 'zod/mini';
import { problemFromError } from '../../agent/problems';
import { listModels } from '../../services/anthropic';
import { anthropicKey } from '../../store/secrets';
import { baseUrl, knownModels, model, withoutApiPath } from '../../store/settings/model';
import { explainMissingGrant } from '../environment';
import { commandGroup } from '../protocol';

function cleanBaseUrl(typed: string): string {
  const address = withoutApiPath(typed) || baseUrl.initial;
  const withScheme = address.includes('://') ? address : `https://${address}`;
  if (!z.safeParse(baseUrl.schema, withScheme).success) throw new Error(`"${typed}" is not a web address.`);
  return withScheme;
}

/** Checks a key and gateway against the API's list of models, and stores them only if they work. */
async function connect(typed: { key?: string; baseUrl?: string }): Promise<void> {
  const apiKey = typed.key?.replace(/[\s\p{Cf}"'“”]/gu, '') || (await anthropicKey.get());
  if (!apiKey) throw new Error('Paste an Anthropic API key first.');
  if (/[^\x21-\x7e]/.test(apiKey))
    throw new Error('That is not a whole API key: it holds characters that keys never have.');
  const baseURL = typed.baseUrl === undefined ? await baseUrl.get() : await baseUrl.check(cleanBaseUrl(typed.baseUrl));
  const models = await listModels({ apiKey, baseURL })
    .catch((error: unknown) => explainMissingGrant(error, baseURL))
    .catch((error: unknown) => {
      const { code, message } = problemFromError(error);
      // Some gateways pass on messages but not the list of models.
      if (code === 'unknown-model' && baseURL !== baseUrl.initial) return [];
      throw new Error(message);
    });
  await Promise.all([anthropicKey.set(apiKey), baseUrl.set(baseURL), knownModels.set(models)]);
  const chosen = await model.get();
  if (models[0] && !models.some(({ id }) => id === chosen) && !(await model.lockedBy())) {
    await model.set((models.find(({ id }) => id === model.initial) ?? models[0]).id);
  }
}

export default commandGroup('account', { connect });
