import type {
  OAuthClientProvider,
  OAuthDiscoveryState,
  StoredOAuthClientInformation,
  StoredOAuthTokens,
} from '@modelcontextprotocol/client';
import browser from 'webextension-polyfill';
import { type McpServer, mcpClientSecret, mcpSecret } from '../../store/settings/mcp';

interface Grant {
  client?: StoredOAuthClientInformation;
  tokens?: StoredOAuthTokens;
  discovery?: OAuthDiscoveryState;
}

async function readGrant(server: McpServer): Promise<Grant> {
  return JSON.parse((await mcpSecret(server).get()) ?? '{}');
}

/** Everything that the server was ever sent in confidence, and still holds good. */
export async function secretsOf(server: McpServer): Promise<string[]> {
  if (server.auth !== 'oauth') return [await mcpSecret(server).get()].filter((token) => token !== undefined);
  const { tokens, client } = await readGrant(server);
  const secrets = [
    tokens?.access_token,
    tokens?.refresh_token,
    client?.client_secret,
    await mcpClientSecret(server).get(),
  ];
  return secrets.flatMap((secret) => secret || []);
}

async function registeredApp(server: McpServer): Promise<StoredOAuthClientInformation | undefined> {
  return server.clientId
    ? { client_id: server.clientId, client_secret: await mcpClientSecret(server).get() }
    : undefined;
}

/** The client's OAuth storage. It opens no window: `visit` is told where the user would have to sign in. */
export function oauthProvider(server: McpServer, visit?: (url: URL) => void): OAuthClientProvider {
  const redirectUrl = browser.identity.getRedirectURL();
  const save = async (part: Grant): Promise<void> =>
    mcpSecret(server).set(JSON.stringify({ ...(await readGrant(server)), ...part }));
  // The browser keeps the worker alive while the sign-in window is open.
  let verifier = '';
  return {
    redirectUrl,
    clientMetadata: {
      client_name: 'Tabclerk',
      redirect_uris: [redirectUrl],
      grant_types: ['authorization_code', 'refresh_token'],
      response_types: ['code'],
      token_endpoint_auth_method: 'none',
    },
    state: () => crypto.randomUUID(),
    clientInformation: async () => (await readGrant(server)).client ?? registeredApp(server),
    saveClientInformation: (client) => save({ client }),
    tokens: async () => (await readGrant(server)).tokens,
    saveTokens: (tokens) => save({ tokens }),
    discoveryState: async () => (await readGrant(server)).discovery,
    saveDiscoveryState: (discovery) => save({ discovery }),
    invalidateCredentials: (scope) => (scope === 'all' ? mcpSecret(server).set('') : save({ [scope]: undefined })),
    codeVerifier: () => verifier,
    saveCodeVerifier(made) {
      verifier = made;
    },
    redirectToAuthorization: (url) => visit?.(url),
  };
}

/** Shows the server's sign-in page, and returns what it answered. */
export async function authorize(url: URL): Promise<URLSearchParams> {
  const redirect = await browser.identity.launchWebAuthFlow({ url: url.href, interactive: true });
  const answer = new URL(redirect).searchParams;
  if (answer.get('state') !== url.searchParams.get('state')) {
    throw new Error('The sign-in page answered another request. Sign in again.');
  }
  return answer;
}
