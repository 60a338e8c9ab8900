import type {
  Client,
  ClientOptions,
  FetchLike,
  OAuthClientProvider,
  StreamableHTTPClientTransport,
} from '@modelcontextprotocol/client';
import browser from 'webextension-polyfill';
import { ToolError } from '../../agent/tool';
import { messageOf } from '../../shared/text';
import { type McpServer, mcpSecret } from '../../store/settings/mcp';
import { ISOLATED, isRedirect, requireGrant } from '../http/outside-host';
import { authorize, oauthProvider } from './oauth';
import { sdk } from './sdk';

const REPLY_LIMIT = 10_000_000;

interface Session {
  client: Client;
  transport: StreamableHTTPClientTransport;
  /** Aborts when a reply is too large; the client would otherwise wait out its time limit. */
  broken: AbortController;
}

/** They last as long as the worker. A server that has forgotten one is simply greeted again. */
const sessions = new Map<string, Session>();

function sizeGuard(broken: AbortController): TransformStream<Uint8Array, Uint8Array> {
  let size = 0;
  return new TransformStream({
    transform(chunk, stream) {
      size += chunk.length;
      if (size <= REPLY_LIMIT) return stream.enqueue(chunk);
      broken.abort(new Error('Its reply was over 10 MB, so the request must be narrower.'));
      stream.error(broken.signal.reason);
    },
  });
}

function guardedFetch(server: McpServer, broken: AbortController): FetchLike {
  return async (url, init) => {
    const isServer = new URL(url).href === new URL(server.url).href;
    // Tools are listed before each call, so no stream is held open for news of them.
    if (isServer && init?.method === 'GET' && !new Headers(init.headers).has('last-event-id')) {
      return new Response(null, { status: 405 });
    }
    const response = await fetch(url, { ...init, ...ISOLATED }).catch(async (error: unknown) => {
      // A sign-in service on another host needs a grant only if it does not allow other origins.
      if (error instanceof TypeError) await requireGrant(url);
      throw error;
    });
    if (isRedirect(response)) {
      if (isServer) throw new Error('It redirected the request, which is never followed. Use the final address.');
      return new Response(null, { status: 404 });
    }
    if (!response.body || response.status === 204) return response;
    return new Response(response.body.pipeThrough(sizeGuard(broken)), response);
  };
}

/** The client would wait out its time limit for a stream that has ended. It ignores this error after an answer. */
function failCutStreams(transport: StreamableHTTPClientTransport): void {
  const send = transport.send.bind(transport);
  const error = { code: sdk().ProtocolErrorCode.InternalError, message: 'The connection closed before it answered.' };
  transport.send = (message, options) =>
    send(message, {
      onRequestStreamEnd: () => 'id' in message && transport.onmessage?.({ jsonrpc: '2.0', id: message.id, error }),
      ...options,
    });
}

function create(server: McpServer, oauth?: OAuthClientProvider, options?: ClientOptions): Session {
  const { Client, StreamableHTTPClientTransport } = sdk();
  const broken = new AbortController();
  const authProvider = server.auth === 'oauth' ? (oauth ?? oauthProvider(server)) : { token: mcpSecret(server).get };
  const fetch = guardedFetch(server, broken);
  const transport = new StreamableHTTPClientTransport(new URL(server.url), { authProvider, fetch });
  failCutStreams(transport);
  return {
    client: new Client({ name: 'Tabclerk', version: browser.runtime.getManifest().version }, options),
    transport,
    broken,
  };
}

/** The client's time limits do not cover a sign-in service or a notification that hangs; closing does. */
async function connect({ client, transport }: Session, signal: AbortSignal): Promise<void> {
  const close = (): void => void client.close();
  signal.addEventListener('abort', close);
  try {
    await client.connect(transport, { signal });
  } catch (error) {
    close();
    throw error;
  } finally {
    signal.removeEventListener('abort', close);
  }
}

/** The client passes on the body of an HTTP error as text. */
function refusesVersion(error: unknown): boolean {
  return (
    httpStatusOf(error) === 400 && messageOf(error).includes(`${sdk().ProtocolErrorCode.UnsupportedProtocolVersion}`)
  );
}

/** Most servers speak the 2025 protocol, so only one that refuses it costs a second greeting. */
async function open(server: McpServer, signal: AbortSignal, options?: ClientOptions): Promise<Session> {
  const session = create(server, undefined, options);
  try {
    await connect(session, signal);
    return session;
  } catch (error) {
    if (options || !refusesVersion(error)) throw error;
    return open(server, signal, { versionNegotiation: { mode: 'auto' } });
  }
}

function keyOf({ id, auth, url }: McpServer): string {
  return `${id} ${auth} ${url}`;
}

/** Forgets the server's session, and tells the server so if it listens. */
export function closeSession(server: McpServer): void {
  const session = sessions.get(keyOf(server));
  sessions.delete(keyOf(server));
  const close = (): void => void session?.client.close();
  session?.transport.terminateSession().then(close, close);
}

/** Runs `use`, and again on a new session if the old one is refused with one of the `expiry` statuses. */
export async function withSession<Result>(
  server: McpServer,
  signal: AbortSignal,
  expiry: number[],
  use: (client: Client, signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  await requireGrant(server.url);
  const reused = sessions.get(keyOf(server));
  const session = reused ?? (await open(server, signal));
  if (!reused) sessions.set(keyOf(server), session);
  try {
    return await use(session.client, AbortSignal.any([signal, session.broken.signal]));
  } catch (error) {
    const expired = session.transport.sessionId !== undefined && expiry.includes(httpStatusOf(error) ?? 0);
    if (expired || session.broken.signal.aborted) closeSession(server);
    if (expired && reused) return withSession(server, signal, expiry, use);
    throw session.broken.signal.reason ?? error;
  }
}

export function httpStatusOf(error: unknown): number | undefined {
  return error instanceof sdk().SdkHttpError ? error.status : undefined;
}

/** Signs in from the start, in a window. Only Settings asks for this, so a chat never opens one. */
export async function signIn(server: McpServer, signal: AbortSignal): Promise<void> {
  await requireGrant(server.url);
  closeSession(server);
  let page: URL | undefined;
  const provider = oauthProvider(server, (url) => {
    page = url;
  });
  await provider.invalidateCredentials?.('all');
  const session = create(server, provider);
  await connect(session, signal).catch((error: unknown) => {
    if (!page && !refusesVersion(error)) throw error;
  });
  await session.client.close();
  // Some servers greet anyone, and ask for a token only when a tool is used.
  const fetchFn = guardedFetch(server, session.broken);
  if (!page) await sdk().auth(provider, { serverUrl: server.url, fetchFn });
  if (!page) throw new ToolError(`${server.name} offers no sign-in page.`);
  await session.transport.finishAuth(await authorize(page));
}
