import { cleanSecret, withoutBearer } from '../../services/http/redact';
import { cleanAddress } from '../../services/mcp/address';
import { LIST_WITHIN_MS, recordFailure, refreshListing } from '../../services/mcp/listing';
import { freeId } from '../../services/mcp/names';
import { closeSession, signIn } from '../../services/mcp/session';
import { deleteListing, type McpListing, type McpTool, readListing, updateListing } from '../../store/mcp-listings';
import { refusalOf } from '../../store/policy/tools';
import { type McpLogin, type McpServer, mcpClientSecret, mcpSecret, mcpServers } from '../../store/settings/mcp';
import { commandGroup } from '../protocol';

async function serverWith(id: string): Promise<McpServer> {
  const server = (await mcpServers.get()).find((one) => one.id === id);
  if (!server) throw new Error('That server has been removed.');
  return server;
}

/** A secret that is left empty stays as it is, provided that it is for the same login. */
async function withLogin(old: McpServer, { auth, clientId, token, clientSecret }: McpLogin): Promise<McpServer> {
  const server = { ...old, auth, clientId: (auth === 'oauth' && clientId?.trim()) || undefined };
  if (auth === 'bearer') {
    const kept = token?.trim() || (await mcpSecret(server).get());
    await mcpSecret(server).set(withoutBearer(cleanSecret(kept ?? '')));
  }
  if (auth === 'oauth' && clientSecret?.trim()) {
    if (!server.clientId) throw new Error('Enter the Client ID that this secret belongs to.');
    await mcpClientSecret(server).set(cleanSecret(clientSecret));
  }
  return server;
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
  async add(typed: Pick<McpServer, 'name' | 'url'> & McpLogin): Promise<string> {
    const servers = await mcpServers.get();
    const url = cleanAddress(typed.url.trim());
    const refusal = await refusalOf('mcp', url);
    if (refusal) throw new Error(refusal);
    const name = typed.name.trim() || new URL(url).hostname;
    const server = await withLogin({ id: await freeId(name, url, servers), name, url, auth: 'none' }, typed);
    await mcpServers.set([...servers, server]);
    return server.id;
  },

  /** Its tools keep their switches and trust. */
  async changeLogin({ id, ...login }: { id: string } & McpLogin): Promise<void> {
    const old = await serverWith(id);
    const server = await withLogin(old, login);
    closeSession(old);
    await mcpServers.set((await mcpServers.get()).map((one) => (one.id === id ? server : one)));
    // An OAuth grant holds a copy of the app that it was made for.
    if (old.auth !== server.auth || old.auth === 'oauth') await mcpSecret(old).set('');
    if (old.clientId !== server.clientId) await mcpClientSecret(old).set('');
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
    await Promise.all([mcpSecret(server).set(''), mcpClientSecret(server).set(''), deleteListing(server)]);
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
