import { APIConnectionError, APIConnectionTimeoutError, APIError } from '@anthropic-ai/sdk/core/error';
import { clip, messageOf } from '../shared/text';
import type { Problem } from './log';

const PROBLEMS = {
  stopped: ['retry', 'Stopped.'],
  'no-key': ['settings', 'Add an Anthropic API key in Settings to get answers. Order lookups work without one.'],
  'wrong-key': ['settings', 'Anthropic did not accept the API key.'],
  'no-credit': [
    'retry',
    'This Anthropic account is out of credit or has reached its spend limit. Top it up in the Anthropic Console, then retry.',
  ],
  'browser-blocked': [
    'settings',
    'Your Anthropic organisation does not allow requests from browsers. Ask its administrator for a gateway, and enter that as the base URL.',
  ],
  forbidden: ['settings', 'This API key is not permitted to make that request. Try another key or model.'],
  workspace: [
    'settings',
    'Enter the Workspace ID that this key is to use, in Settings. The Claude Console lists it under Workspaces. A key made for one workspace needs none.',
  ],
  'unknown-model': [
    'settings',
    'The model is retired or not available to this key. Choose another model, or type the id that your gateway gives it.',
  ],
  'wrong-address': ['settings', 'The base URL did not answer as Claude’s API does. Check it, and the model’s id.'],
  unreachable: ['retry', 'The base URL did not answer. Check it, and your connection.'],
  'rate-limit': ['retry', 'The rate limit for this API key was reached.'],
  overloaded: ['retry', 'Anthropic is overloaded at the moment.'],
  'server-error': ['retry', 'The API had an error of its own.'],
  offline: ['retry', 'The API could not be reached. Check whether you are offline.'],
  silent: ['retry', 'The answer went silent for five minutes.'],
  'on-hold': ['settings', 'Your Anthropic organisation is on hold. See the Anthropic Console, or use another key.'],
  'bad-content': [
    'rephrase',
    'The API could not use part of this message. Your next one goes without its attachments.',
  ],
  'cut-stream': ['retry', 'The connection was cut before the answer was complete.'],
  'too-large': [
    'new-chat',
    'This chat is over the 32 MB that one request may hold. Go on without the last attachment, or start a new chat.',
  ],
  'context-full': ['new-chat', 'This chat no longer fits in the context window of the model. Start a new chat.'],
  rejected: ['settings', 'The API rejected the request. If this follows a change of model, choose another model.'],
  'stale-thinking': ['retry', 'The API did not accept the earlier reasoning in this chat.'],
  'web-disabled': [
    'retry',
    'Your Anthropic organisation has web search or fetch disabled, so the web switch was turned off.',
  ],
  'max-tokens': ['retry', 'The answer was cut off at the length limit. Retry, or ask for less at a time.'],
  refusal: ['rephrase', 'Claude declined to answer this. Ask in another way; the declined message is then left out.'],
  empty: ['retry', 'Claude returned an empty answer.'],
  malformed: ['retry', 'The answer was malformed, so it was discarded and nothing was run.'],
  'odd-stop': ['retry', 'The answer ended unexpectedly, so nothing was run.'],
  'round-limit': ['continue', 'This turn has used 25 rounds of tools. Continue?'],
  'cost-limit': ['continue', 'This turn has reached your cost limit. Continue?'],
  internal: ['retry', 'Something went wrong in Tabclerk.'],
} satisfies Record<string, [Problem['remedy'], string]>;

type ProblemCode = keyof typeof PROBLEMS;

export function problem(code: ProblemCode, detail?: string | null): Problem {
  const [remedy, message] = PROBLEMS[code];
  return { code, remedy, message: detail ? `${message} (${clip(detail, 300)})` : message };
}

/** A failure that is already put in the user's terms. */
export class ProblemError extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}

const BY_ERROR_CODE: Record<string, ProblemCode> = {
  enforced_spend_limit_reached: 'no-credit',
  contract_spend_limit_reached: 'no-credit',
  linked_organization_spend_limit_reached: 'no-credit',
  organization_on_hold: 'on-hold',
  organization_url_fetch_disabled: 'web-disabled',
  request_body_too_large_after_decoding: 'too-large',
  request_json_values_limit_exceeded: 'too-large',
};

const BY_STATUS: Record<number, ProblemCode> = {
  400: 'rejected',
  401: 'wrong-key',
  402: 'no-credit',
  403: 'forbidden',
  404: 'wrong-address',
  405: 'wrong-address',
  413: 'too-large',
  422: 'rejected',
  429: 'rate-limit',
  529: 'overloaded',
};

/** An error inside a stream has a type but no status. */
const STATUS_OF_TYPE: Record<string, number> = {
  invalid_request_error: 400,
  authentication_error: 401,
  billing_error: 402,
  permission_error: 403,
  not_found_error: 404,
  request_too_large: 413,
  rate_limit_error: 429,
  overloaded_error: 529,
};

// Several causes share a status, and differ only in their wording.
const BY_WORDING: [statuses: number[], RegExp, ProblemCode][] = [
  [[400, 401, 403], /CORS requests are not allowed/i, 'browser-blocked'],
  [[400, 403, 429], /credit balance|spend limit|usage limit/i, 'no-credit'],
  [[400, 401, 403], /anthropic-workspace-id/i, 'workspace'],
  [[404], /workspace/i, 'workspace'],
  [[404], /model/i, 'unknown-model'],
  [[400], /(invalid|unknown|not a valid) model|model identifier is invalid/i, 'unknown-model'],
  [[400], /prompt is too long|context window/i, 'context-full'],
  [[400], /different conversation|signature.*thinking|thinking.*(signature|cannot be modified)/i, 'stale-thinking'],
  [[400, 403], /web.?(search|fetch).*(not enabled|disabled|not allowed|not available)/i, 'web-disabled'],
  [[400], /\b(image|pdf|document|media_type)\b/i, 'bad-content'],
];

const QUOTES_THE_API: ProblemCode[] = ['rejected', 'bad-content', 'forbidden', 'server-error'];
const WEB_PAGE = /<(!doctype|html|head|body|h1)\b/i;

export function problemFromError(error: unknown): Problem {
  if (error instanceof ProblemError) return error.problem;
  if (error instanceof APIConnectionTimeoutError) return problem('silent');
  if (error instanceof APIConnectionError) return problem('offline');
  if (!(error instanceof APIError)) return problem('cut-stream');

  const status: number = error.status ?? STATUS_OF_TYPE[error.type ?? ''] ?? 500;
  // A proxy's own page says nothing about the request.
  const said = error.apiMessage ?? (WEB_PAGE.test(error.message) ? `HTTP ${status}` : messageOf(error));
  const code =
    BY_ERROR_CODE[error.errorCode ?? ''] ??
    BY_WORDING.find(([statuses, wording]) => statuses.includes(status) && wording.test(said))?.[2] ??
    BY_STATUS[status] ??
    'server-error';
  return problem(code, QUOTES_THE_API.includes(code) ? said : undefined);
}

const BY_STOP_REASON: Record<string, ProblemCode> = {
  max_tokens: 'max-tokens',
  refusal: 'refusal',
  model_context_window_exceeded: 'context-full',
  schema_enforcement_failed: 'malformed',
};

export function problemFromStop(reason: string | null): Problem {
  const code = BY_STOP_REASON[reason ?? ''];
  return code ? problem(code) : problem('odd-stop', reason);
}
