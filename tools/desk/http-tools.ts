import type { Tool } from '../../src/agent/tool';
import { listTools } from '../../src/services/http-tools/catalog';
import { toolFrom } from '../../src/services/http-tools/tool';
import { httpTools } from '../../src/store/settings/http-tools';

/** The tools defined in Settings that are switched on, valid and have their secrets. */
export default async function definedTools(): Promise<Tool[]> {
  return (await listTools(await httpTools.get()))
    .filter(({ tool, problem, missingSecrets }) => !tool.off && !problem && missingSecrets.length === 0)
    .map(({ tool }) => toolFrom(tool));
}
