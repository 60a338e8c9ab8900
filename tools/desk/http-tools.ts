import type { Tool } from '../../src/agent/tool';
import { listTools } from '../../src/services/http-tools/catalog';
import { toolFrom } from '../../src/services/http-tools/tool';

/** The tools defined in Settings or by policy that are switched on, valid and have their secrets. */
export default async function definedTools(): Promise<Tool[]> {
  return (await listTools())
    .filter(({ tool, problem, missingSecrets }) => !tool.off && !problem && missingSecrets.length === 0)
    .map(({ tool }) => toolFrom(tool));
}
