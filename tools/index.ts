import type { Tool, ToolSource } from '../src/agent/tool';
import { guarded } from '../src/desk/tickets/guard';
import { isToolAllowed } from '../src/store/policy/tools';

// Each file in a folder here exports a tool, or a source of tools, as its default. Paths fix the order, for caching.
const modules = import.meta.glob<Tool | ToolSource>('./*/*.ts', { eager: true, import: 'default' });

/** The tools that are set up and allowed now. A source applies the policy itself, since it knows its tools' hosts. */
export async function availableTools(): Promise<Tool[]> {
  const groups = Object.entries(modules).map(async ([path, tool]): Promise<Tool[]> => {
    if (typeof tool === 'function') return tool();
    const isReady = (await isToolAllowed(tool.name)) && ((await tool.isAvailable?.()) ?? true);
    return isReady ? [path.startsWith('./page/') ? guarded(tool) : tool] : [];
  });
  return (await Promise.all(groups)).flat();
}
