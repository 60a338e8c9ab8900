import type { Tool, ToolSource } from '../src/agent/tool';
import { isToolAllowed } from '../src/store/policy/tools';

// Each file in a folder here exports a tool, or a source of tools, as its default. Paths fix the order, for caching.
const modules = import.meta.glob<Tool | ToolSource>('./*/*.ts', { eager: true, import: 'default' });

/** The tools that are set up and allowed now. A source applies the policy itself, since it knows its tools' hosts. */
export async function availableTools(): Promise<Tool[]> {
  const groups = Object.values(modules).map(async (tool): Promise<Tool[]> => {
    if (typeof tool === 'function') return tool();
    return (await isToolAllowed(tool.name)) && ((await tool.isAvailable?.()) ?? true) ? [tool] : [];
  });
  return (await Promise.all(groups)).flat();
}
