import { APIConnectionError } from '@anthropic-ai/sdk/core/error';
import { availableTools } from '../../tools';
import type { Environment, Model } from '../agent/environment';
import { ProblemError } from '../agent/problems';
import { buildSetup } from '../agent/setup';
import { systemPrompt } from '../desk/prompt';
import { forgetOrders } from '../desk/tickets/recent-orders';
import { entryFor } from '../services/anthropic/catalog';
import type { Refusals } from '../services/anthropic/extras';
import { anthropicModel } from '../services/anthropic/model';
import { claudeOf } from '../shared/model-ids';
import { saveAction } from '../store/actions';
import { hasGrant } from '../store/grants';
import { blockedSites } from '../store/policy/sites';
import { anthropicKey } from '../store/secrets';
import { maskPersonalData, standingInstructions, turnCostLimit, webSearch } from '../store/settings/chat';
import { baseUrl, jobModel, knownModels, model, refusedExtras, workspaceId } from '../store/settings/model';
import { ticketIdOf } from '../store/ticket-chats';

/** A missing host grant looks like a network error; this tells them apart. */
async function explainMissingGrant(error: unknown, baseURL: string): Promise<never> {
  const { origin, hostname } = new URL(baseURL);
  if (error instanceof APIConnectionError && !(await hasGrant([origin]))) {
    throw new ProblemError({
      code: 'no-access',
      remedy: 'grant',
      origin,
      message: `Tabclerk needs your permission to reach ${hostname}.`,
    });
  }
  throw error;
}

function storedRefusals(key: string): Refusals {
  return {
    get: async () => (await refusedExtras.get())[key] ?? [],
    set: async (extras) => refusedExtras.set({ ...(await refusedExtras.get()), [key]: extras }),
  };
}

async function models(): Promise<Environment['models']> {
  const [apiKey, baseURL, workspace, known, mainId, jobModelId, isJobModelLocked] = await Promise.all([
    anthropicKey.get(),
    baseUrl.get(),
    workspaceId.get(),
    knownModels.get(),
    model.get(),
    jobModel.get(),
    jobModel.lockedBy(),
  ]);
  if (!apiKey) return undefined;
  const account = { apiKey, baseURL, workspaceId: workspace };
  const connect = (id: string): Model => {
    const { respond } = anthropicModel(account, id, entryFor(id, known), storedRefusals(`${baseURL} ${id}`));
    return {
      id,
      respond: (...request) => respond(...request).catch((error: unknown) => explainMissingGrant(error, baseURL)),
    };
  };
  // A gateway may not offer the cheaper model. Its list cannot rule out an alias.
  const isRuledOut = known.length > 0 && claudeOf(jobModelId) && !entryFor(jobModelId, known);
  const choices = isRuledOut ? [mainId] : [jobModelId, mainId];
  return { main: connect(mainId), forJobs: [...new Set(isJobModelLocked ? [jobModelId] : choices)].map(connect) };
}

/** The agent's view of the settings, tools and store, as they are now. */
export async function environmentFor(chatId: string): Promise<Environment> {
  const [connected, available, instructions, masked, web, costLimit, blockedHosts] = await Promise.all([
    models(),
    availableTools(),
    standingInstructions.get(),
    maskPersonalData.get(),
    webSearch.get(),
    turnCostLimit.get(),
    blockedSites.get(),
  ]);
  const isTicket = Boolean(ticketIdOf(chatId));
  const tools = available.filter(({ isForTickets = isTicket }) => isForTickets === isTicket);
  return {
    chatId,
    models: connected,
    tools,
    setup: buildSetup({ systemPrompt, tools, instructions, masked, web, blockedHosts, isTicket }),
    systemPrompt,
    costLimit,
    logWrite(write) {
      forgetOrders();
      return saveAction({ ...write, chatId, at: Date.now() });
    },
    switchWebOff: () => webSearch.set(false),
  };
}
