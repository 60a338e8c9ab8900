import * as z from 'zod/mini';
import { problemOf } from '../../services/http-tools/check';
import { forExport } from '../../services/http-tools/export';
import { isShareable } from '../../services/mcp/address';
import { messageOf } from '../../shared/text';
import { causeOf } from '../../store/fault';
import {
  maskPersonalData,
  retentionDays,
  standingInstructions,
  turnCostLimit,
  webSearch,
} from '../../store/settings/chat';
import { type HttpTool, httpTools } from '../../store/settings/http-tools';
import { mcpServers } from '../../store/settings/mcp';
import { baseUrl, jobModel, model, withoutApiPath } from '../../store/settings/model';
import { savedPrompts } from '../../store/settings/prompts';
import { recipes } from '../../store/settings/recipes';
import { refundCap, shopChanges } from '../../store/settings/shops';
import { taughtActions } from '../../store/settings/taught-actions';

const FORMAT = 'tabclerk-settings';
const VERSION = 1;
const LIST_LIMIT = 500;

/** Listed by hand, so that nothing leaves the browser because someone added a setting. */
const EXPORTED = [
  baseUrl,
  model,
  jobModel,
  standingInstructions,
  turnCostLimit,
  webSearch,
  maskPersonalData,
  retentionDays,
  refundCap,
  shopChanges,
  savedPrompts,
  httpTools,
  mcpServers,
  recipes,
  taughtActions,
];

// A definition with a problem may be one that holds a pasted key.
const isSound = (tool: HttpTool): boolean => !problemOf(tool);

/** The names of the HTTP tools and MCP servers that an export leaves out. */
export async function leftOutOfExport(): Promise<string[]> {
  const tools = (await httpTools.own()).filter((tool) => !isSound(tool));
  const servers = (await mcpServers.own()).filter(({ url }) => !isShareable(url));
  return [...tools, ...servers].map(({ name }) => name);
}

/** The user's own values. Secrets, trust in MCP tools and the policy are stored elsewhere, so none is here. */
export async function exportSettings(): Promise<string> {
  const settings = Object.fromEntries(await Promise.all(EXPORTED.map(async ({ key, own }) => [key, await own()])));
  settings[httpTools.key] = (await httpTools.own()).filter(isSound).map(forExport);
  settings[mcpServers.key] = (await mcpServers.own()).filter(({ url }) => isShareable(url));
  return JSON.stringify({ format: FORMAT, version: VERSION, settings }, null, 2);
}

export interface SettingsFile {
  /** By key. Each fits its setting's schema. */
  values: Map<string, unknown>;
  unknownKeys: string[];
}

function parseJson(text: string): unknown {
  try {
    // Text copied from a chat or a wiki often comes in a Markdown fence.
    return JSON.parse(text.replace(/^\s*```\w*\s([\s\S]*)```\s*$/, '$1'));
  } catch (error) {
    throw new Error(`The file is not valid JSON: ${messageOf(error)}`);
  }
}

const envelope = z.object({
  format: z.literal(FORMAT),
  version: z.coerce.number(),
  settings: z.optional(z.unknown()),
});

/** Throws, naming the cause, unless the whole file is sound. */
export function readSettingsFile(text: string): SettingsFile {
  const file = z.safeParse(envelope, parseJson(text)).data;
  if (!file) throw new Error('This is not a settings file exported from Tabclerk.');
  if (file.version !== VERSION) {
    throw new Error(`The file has format version ${file.version}, and this Tabclerk reads version ${VERSION}.`);
  }
  const settings = z.safeParse(z.record(z.string(), z.unknown()), file.settings).data;
  if (!settings) throw new Error('The file has no "settings".');
  const values = new Map<string, unknown>();
  for (const { key, schema } of EXPORTED.filter(({ key }) => key in settings)) {
    const { data, error } = z.safeParse<z.ZodMiniType>(schema, settings[key]);
    const [issue] = error?.issues ?? [];
    if (issue) throw new Error(`"${[key, ...issue.path].join('.')}" in the file is wrong. ${causeOf(issue)}`);
    if (Array.isArray(data) && data.length > LIST_LIMIT) throw new Error(`"${key}" has over ${LIST_LIMIT} entries.`);
    values.set(key, key === baseUrl.key ? withoutApiPath(data as string) : data);
  }
  return { values, unknownKeys: Object.keys(settings).filter((key) => !values.has(key)) };
}
