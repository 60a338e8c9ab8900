import { organisation } from '../../store/policy/rule';
import { blockedMessage, isBlocked } from '../../store/policy/sites';
import { allowedTools, refusalOf } from '../../store/policy/tools';
import { type HttpTool, httpTools, sharedHttpTools } from '../../store/settings/http-tools';
import { problemOf } from './check';
import { originOf } from './placeholders';
import { storedSecrets } from './secrets';

/** The API's own tools, and the prefixes of MCP tools and taught actions. */
const RESERVED = /^(web_search|web_fetch|code_execution|tool_search.*|(mcp|action)__.*)$/i;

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

/** Why the company's policy forbids a tool, if it does. What it shares needs no place among its allowed tools. */
export async function policyProblemOf({ url }: HttpTool, isShared = false): Promise<string | undefined> {
  const origin = originOf(url) ?? '';
  if (await isBlocked(origin)) return blockedMessage();
  return isShared ? allowedTools.fault() : refusalOf('http', origin);
}

interface Listed {
  tool: HttpTool;
  /** The organisation whose policy brings it. */
  sharedBy?: string;
  problem?: string;
  missingSecrets: string[];
}

/** The company's tools, then the user's. All are checked again, since imported settings or a policy can bring any. */
export async function listTools(): Promise<Listed[]> {
  const [shared = [], own, company] = await Promise.all([sharedHttpTools.get(), httpTools.get(), organisation()]);
  const tools = [...shared, ...own];
  return Promise.all(
    tools.map(async (tool, index) => {
      const isShared = index < shared.length;
      return {
        tool,
        sharedBy: isShared ? company : undefined,
        problem: problemOf(tool) ?? conflictOf(tool, tools.slice(0, index)) ?? (await policyProblemOf(tool, isShared)),
        missingSecrets: (await storedSecrets(tool)).flatMap(([name, value]) => (value ? [] : name)),
      };
    }),
  );
}
