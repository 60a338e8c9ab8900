import type { HttpTool } from '../../store/settings/http-tools';
import { problemOf } from './check';
import { storedSecrets } from './secrets';

/** The API's own tools, and the prefix of MCP tools. */
const RESERVED = /^(web_search|web_fetch|code_execution|tool_search.*|mcp__.*)$/i;

// A built-in tool's file bears its name. Only the paths are bundled here.
const BUILT_IN = Object.keys(import.meta.glob('/tools/*/*.ts')).map((path) =>
  /([^/]+)\.ts$/.exec(path)?.[1]?.replaceAll('-', '_'),
);

export function isBuiltIn(name: string): boolean {
  return RESERVED.test(name) || BUILT_IN.includes(name.toLowerCase());
}

/** Why the tool cannot stand beside the others, if it cannot. */
export function conflictOf({ name }: HttpTool, others: HttpTool[]): string | undefined {
  if (isBuiltIn(name)) return `${name} is the name of a built-in tool. Choose another.`;
  return others.some((other) => other.name === name) ? `There is already a tool named ${name}.` : undefined;
}

export interface Listed {
  tool: HttpTool;
  problem?: string;
  missingSecrets: string[];
}

/** Stored definitions are checked again, since imported settings or a policy can bring any. */
export function listTools(tools: HttpTool[]): Promise<Listed[]> {
  return Promise.all(
    tools.map(async (tool, index) => ({
      tool,
      problem: problemOf(tool) ?? conflictOf(tool, tools.slice(0, index)),
      missingSecrets: (await storedSecrets(tool)).flatMap(([name, value]) => (value ? [] : name)),
    })),
  );
}
