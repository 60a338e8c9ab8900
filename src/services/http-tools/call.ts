import { ToolError } from '../../agent/tool';
import type { Arguments } from '../../shared/outside-input';
import { clip } from '../../shared/text';
import type { HttpTool } from '../../store/settings/http-tools';
import { ISOLATED, isRedirect, requireGrant } from '../http/outside-host';
import { adviceOn } from './advice';
import { keepPaths, readReply, valueAt } from './reply';
import { buildRequest, type HttpRequest } from './request';
import { requireSecrets, secretsToRedact } from './secrets';
import { withUserAgent } from './user-agent';

export const ANSWER_WITHIN_MS = 25_000;
const IDEMPOTENCY_KEY = 'idempotency-key';

interface HttpResult {
  status: number;
  body?: unknown;
  note?: string;
}

/** Slack answers these under HTTP 200, and warns that the request may have taken effect all the same. */
const SERVER_FAULT = /"(internal|fatal)_error"/;

function send({ url, ...init }: HttpRequest, signal: AbortSignal): Promise<Response> {
  const headers = new Headers(init.headers);
  // A browser repeats a request whose kept-alive connection drops, and no extension can stop it. A server can tell.
  if (init.method !== 'GET' && !headers.has(IDEMPOTENCY_KEY)) headers.set(IDEMPOTENCY_KEY, crypto.randomUUID());
  const request = (): Promise<Response> => fetch(url, { ...init, headers, ...ISOLATED, signal });
  const userAgent = headers.get('user-agent');
  return userAgent ? withUserAgent(new URL(url).origin, userAgent, request) : request();
}

function reasonIn(body: unknown): string {
  if (typeof body !== 'string') return JSON.stringify(body) ?? '';
  const page = clip(body, 20_000);
  const text = /<html|<!doctype/i.test(page) ? page.replace(/<(script|style)[\s\S]*?(<\/\1>|$)|<[^<>]*>/gi, ' ') : page;
  return text.replace(/\s+/g, ' ').trim();
}

function describeFailure(tool: HttpTool, { ok, status, headers }: Response, body: unknown): string {
  const reason = clip(reasonIn(body), 1000);
  const advice = adviceOn(tool, status, reason);
  const wait = /^\d{1,5}$/.exec(headers.get('retry-after') ?? '')?.[0];
  const outcome = ok ? 'did not report success' : `answered HTTP ${status}`;
  return [`${outcome}${reason ? `: ${reason}` : '.'}`, advice, wait && `Try again in ${wait} seconds.`]
    .filter(Boolean)
    .join('\n');
}

/** Sends one request, never twice. Where a write may have happened all the same, the error is not a `ToolError`. */
export async function callHttpTool(
  tool: HttpTool,
  input: Arguments,
  stop: AbortSignal,
  typedSecrets: Record<string, string> = {},
): Promise<HttpResult> {
  const secrets = await requireSecrets(tool, typedSecrets);
  const request = buildRequest(tool, input, secrets);
  await requireGrant(request.url);

  const { host } = new URL(request.url);
  const isRead = tool.method === 'GET';
  const unsure = (what: string): Error => new (isRead ? ToolError : Error)(`${host} ${what}`);
  const timeout = AbortSignal.timeout(ANSWER_WITHIN_MS);
  // The browser's own message is dropped, since it can quote the URL and a secret in it.
  const unanswered = (): never => {
    stop.throwIfAborted();
    throw unsure(timeout.aborted ? `did not answer within ${ANSWER_WITHIN_MS / 1000} seconds.` : 'did not answer.');
  };

  const response = await send(request, AbortSignal.any([stop, timeout])).catch(unanswered);
  if (isRedirect(response)) {
    throw unsure("redirected the request, which is never followed. Check the tool's secret, and use the final URL.");
  }
  const { status } = response;
  const body = await readReply(response, secretsToRedact(tool, secrets)).catch(unanswered);
  if (status >= 500) throw unsure(describeFailure(tool, response, body));
  if (!response.ok) throw new ToolError(`${host} ${describeFailure(tool, response, body)}`);
  if (body === undefined) {
    if (isRead || tool.successField) throw unsure('sent more than 5 MB, so the request needs a filter or a page size.');
    return { status, note: 'The request succeeded. Its reply was over 5 MB, and was not read.' };
  }
  const success = tool.successField ? valueAt(body, tool.successField) : true;
  if (success === undefined || (!success && SERVER_FAULT.test(reasonIn(body)))) {
    throw unsure(describeFailure(tool, response, body));
  }
  if (!success) throw new ToolError(`${host} ${describeFailure(tool, response, body)}`);

  if (body === '') return { status };
  const kept = keepPaths(body, tool.keep ?? '');
  if (kept !== undefined) return { status, body: kept };
  // What the user chose to leave out may be private, so only the names of the fields go back.
  const fields = typeof body === 'object' && body ? Object.keys(Array.isArray(body) ? (body[0] ?? {}) : body) : [];
  const found = fields.length ? `Its fields are ${clip(fields.join(', '), 500)}.` : 'It is not a JSON object.';
  return { status, note: `The reply has none of the parts to keep (${tool.keep}). ${found}` };
}
