import type { Tool } from '../../src/agent/tool';
import { toolFrom } from '../../src/services/mcp/tool';
import { readListing } from '../../src/store/mcp-listings';
import { refusalOf } from '../../src/store/policy/tools';
import { mcpServers } from '../../src/store/settings/mcp';

/** Each server's tools as it last listed them. No server is asked until one of its tools is called. */
export default async function connectedTools(): Promise<Tool[]> {
  const groups = (await mcpServers.get()).map(async (server) => {
    if (await refusalOf('mcp', server.url)) return [];
    const { tools } = await readListing(server);
    return tools.filter(({ enabled, problem }) => enabled && !problem).map((tool) => toolFrom(server, tool));
  });
  // Imported settings could name two servers alike, and the API refuses a repeated tool name.
  return [...new Map((await Promise.all(groups)).flat().map((tool) => [tool.name, tool])).values()];
}
