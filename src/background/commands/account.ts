import * as z from 'zod/mini';
import { entryFor, listModels, standIn } from '../../services/anthropic/catalog';
import type { Account } from '../../services/anthropic/client';
import { checkKey } from '../../services/anthropic/key-check';
import { modelKey } from '../../shared/model-ids';
import { anthropicKey } from '../../store/secrets';
import { type Setting, setTogether } from '../../store/setting';
import {
  baseUrl,
  jobModel,
  knownModels,
  type ModelInfo,
  model,
  refusedExtras,
  withoutApiPath,
  workspaceId,
} from '../../store/settings/model';
import { commandGroup } from '../protocol';

/** What is left out stays as it is stored. */
interface Typed {
  key?: string;
  baseUrl?: string;
  workspaceId?: string;
}

const unwrapped = (pasted: string): string => pasted.replace(/[\s\p{Cf}"'“”]/gu, '');

function cleanBaseUrl(typed: string): string {
  const address = withoutApiPath(typed) || baseUrl.initial;
  const withScheme = address.includes('://') ? address : `https://${address}`;
  if (!z.safeParse(baseUrl.schema, withScheme).success) throw new Error(`"${typed}" is not a web address.`);
  return withScheme;
}

function cleanWorkspaceId(typed: string): string {
  const { data } = z.safeParse(workspaceId.schema, unwrapped(typed));
  if (data === undefined) throw new Error('A workspace ID starts with wrkspc_. It is not the workspace’s name.');
  return data;
}

async function accountFrom(typed: Typed): Promise<Required<Account>> {
  const apiKey = unwrapped(typed.key ?? '') || (await anthropicKey.get());
  if (!apiKey) throw new Error('Paste an Anthropic API key first.');
  if (/[^\x21-\x7e]/.test(apiKey))
    throw new Error('That is not a whole API key: it holds characters that keys never have.');
  const typedOrStored = (
    setting: Setting<string>,
    text: string | undefined,
    clean: typeof unwrapped,
  ): Promise<string> => (text === undefined ? setting.get() : setting.check(clean(text)));
  return {
    apiKey,
    baseURL: await typedOrStored(baseUrl, typed.baseUrl, cleanBaseUrl),
    workspaceId: await typedOrStored(workspaceId, typed.workspaceId, cleanWorkspaceId),
  };
}

/** The ids that may stand for the chosen model, in the order in which to try them. */
async function candidatesAmong(models: ModelInfo[]): Promise<string[]> {
  const chosen = await model.get();
  if (await model.lockedBy()) return [chosen];
  // An id that is not listed may be an alias that works all the same.
  const other = entryFor(chosen, models) ?? standIn(models);
  return [...new Set([chosen, other?.id ?? chosen])];
}

/** The first model that answers. Gateways refuse an id in many ways, even with a 5xx, but being busy is not one. */
async function provenModel(account: Account, [id = '', ...others]: string[]): Promise<string> {
  const problem = await checkKey(account, id);
  if (!problem) return id;
  const mayBeTheId = problem.remedy === 'settings' || problem.code === 'server-error';
  if (!mayBeTheId || others.length === 0) throw new Error(problem.message);
  return provenModel(account, others);
}

/** Stores a key, gateway and workspace only once a message has gone through. Returns the model, if it had to change. */
async function connect(typed: Typed): Promise<{ switchedTo?: string }> {
  const account = await accountFrom(typed);
  const [models, chosen, forJobs] = await Promise.all([listModels(account), model.get(), jobModel.get()]);
  const proven = await provenModel(account, await candidatesAmong(models));
  const values: [Setting<unknown>, unknown][] = [
    [baseUrl, account.baseURL],
    [workspaceId, account.workspaceId],
    [knownModels, models],
    [refusedExtras, {}],
  ];
  if (proven !== chosen) values.push([model, proven]);
  // A typed id may name a region, so it is respelled only when the chat's had to be.
  if ((forJobs === jobModel.initial || proven !== chosen) && !(await jobModel.lockedBy())) {
    values.push([jobModel, entryFor(forJobs, models)?.id ?? forJobs]);
  }
  await anthropicKey.set(account.apiKey);
  await setTogether(values);
  const isDefault = chosen === model.initial && modelKey(proven) === modelKey(chosen);
  return proven === chosen || isDefault ? {} : { switchedTo: proven };
}

export default commandGroup('account', { connect, removeKey: () => anthropicKey.set('') });
