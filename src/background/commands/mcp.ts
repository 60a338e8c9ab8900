import { LIST_WITHIN_MS, recordFailure, refreshListing } from '../../services/mcp/listing';
import { closeSession, signIn } from '../../services/mcp/session';
import { cleanSecret } from '../../services/redact';
import { deleteListing, type McpListing, type McpTool, readListing, updateListing } from '../../store/mcp-listings';
import { refusalOf } from '../../store/policy/tools';
import { type McpServer, mcpSecret, mcpServers } from '../../store/settings/mcp';
import { commandGroup } from '../protocol';

async function serverWith(id: string): Promise<McpServer> {
  const server = (await mcpServers.get()).find((one) => one.id === id);
  if (!server) throw new Error('That server has been removed.');
  return server;
}

function freeId(name: string, servers: McpServer[]): string {
  const words = name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .match(/[a-z0-9]+/g) ?? ['server'];
  const stem = words.join('-').slice(0, 20);
  for (let count = 1; ; count++) {
    const id = count === 1 ? stem : `${stem}-${count}`;
    if (!servers.some((server) => server.id === id)) return id;
  }
}

function addressOf(typed: string): string {
  const url = URL.canParse(typed) ? new URL(typed) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) throw new Error('The address must start with https:// or http://.');
  if (url.username || url.password || [...url.searchParams.keys()].some((name) => /key|token|secret/i.test(name))) {
    throw new Error('The address seems to hold a key, and addresses are exported. Enter it as a bearer token.');
  }
  return url.href;
}

async function changeTools(id: string, change: (tool: McpTool) => McpTool): Promise<void> {
  await updateListing(await serverWith(id), (listing) => ({ ...listing, tools: listing.tools.map(change) }));
}

async function shownListing(server: McpServer): Promise<McpListing> {
  const message = await refusalOf('mcp', server.url);
  return message ? { state: 'failed', message, tools: [] } : readListing(server);
}

export default commandGroup('mcp', {
  list: async (): Promise<{ server: McpServer; listing: McpListing }[]> =>
    Promise.all((await mcpServers.get()).map(async (server) => ({ server, listing: await shownListing(server) }))),

  /** Stores the server, and returns its id. Nothing is sent to it yet. */
  async add({ token = '', ...typed }: Omit<McpServer, 'id'> & { token?: string }): Promise<string> {
    const servers = await mcpServers.get();
    const url = addressOf(typed.url.trim());
    const refusal = await refusalOf('mcp', url);
    if (refusal) throw new Error(refusal);
    const name = typed.name.trim() || new URL(url).hostname;
    const server = {
      id: freeId(name, servers),
      name,
      url,
      auth: typed.auth,
      clientId: typed.clientId?.trim() || undefined,
    };
    if (server.auth === 'bearer') await mcpSecret(server).set(cleanSecret(token));
    await mcpServers.set([...servers, server]);
    return server.id;
  },

  async setToken({ id, token }: { id: string; token: string }): Promise<void> {
    await mcpSecret(await serverWith(id)).set(cleanSecret(token));
  },

  async check(id: string): Promise<void> {
    await refreshListing(await serverWith(id));
  },

  async signIn(id: string): Promise<void> {
    const server = await serverWith(id);
    await signIn(server, AbortSignal.timeout(LIST_WITHIN_MS)).then(
      () => refreshListing(server),
      (error: unknown) => recordFailure(server, error),
    );
  },

  async remove(id: string): Promise<void> {
    const server = await serverWith(id);
    closeSession(server);
    await mcpServers.set((await mcpServers.get()).filter((one) => one.id !== id));
    await Promise.all([mcpSecret(server).set(''), deleteListing(server)]);
  },

  switch: ({ id, names, on }: { id: string; names: string[]; on: boolean }): Promise<void> =>
    changeTools(id, (tool) => (names.includes(tool.name) ? { ...tool, enabled: on } : tool)),

  /** Trust is given to the definition that the user saw, not to one that has replaced it since. */
  trust: (choice: { id: string; name: string; fingerprint: string; trusted: boolean }): Promise<void> =>
    changeTools(choice.id, (tool) => {
      if (tool.name !== choice.name) return tool;
      if (!choice.trusted) return { ...tool, trust: 'none' };
      return { ...tool, trust: tool.fingerprint === choice.fingerprint ? 'trusted' : 'lapsed' };
    }),
});
