import browser from 'webextension-polyfill';
import { ToolError } from '../../agent/tool';
import { clip, messageOf } from '../../shared/text';
import type { McpServer } from '../../store/settings/mcp';
import { redact } from '../http/redact';
import { secretsOf } from './oauth';
import { sdk } from './sdk';
import { httpStatusOf } from './session';

export function needsSignIn(error: unknown): boolean {
  return error instanceof sdk().UnauthorizedError || httpStatusOf(error) === 401;
}

/** True when the server turned the request down, as opposed to failing or falling silent part of the way. */
export function wasRefused(error: unknown): boolean {
  const { ProtocolError, ProtocolErrorCode } = sdk();
  const status = httpStatusOf(error);
  if (status !== undefined) return status >= 400 && status < 500;
  if (error instanceof ToolError || needsSignIn(error)) return true;
  return (
    error instanceof ProtocolError &&
    [ProtocolErrorCode.InvalidParams, ProtocolErrorCode.MethodNotFound].includes(error.code)
  );
}

const SIGN_IN_ADVICE = {
  none: 'wants a token or a sign-in. Change its login in Settings.',
  bearer: 'refused the token. Change its login in Settings.',
  oauth: 'needs you to sign in, in Settings.',
};

/** What went wrong, without secrets. */
export async function describeFailure(server: McpServer, error: unknown, timeout?: AbortSignal): Promise<string> {
  if (error instanceof ToolError) return error.message;
  if (timeout?.aborted) return `${server.name} did not answer in time.`;
  if (needsSignIn(error)) return `${server.name} ${SIGN_IN_ADVICE[server.auth]}`;
  if (error instanceof TypeError) return `${server.name} could not be reached at ${new URL(server.url).host}.`;
  const status = httpStatusOf(error);
  if (status === 404 || status === 405) {
    return `${server.name} answered HTTP ${status}. Check that its address is the Streamable HTTP one, often /mcp.`;
  }
  const reason = clip(redact(messageOf(error), await secretsOf(server)), 500);
  if (status === 403) {
    const origin = browser.runtime.getURL('').replace(/\/$/, '');
    const advice = /origin/i.test(reason)
      ? 'It refuses this extension’s Origin header'
      : 'If it checks the Origin header';
    return `${server.name} failed with HTTP 403. ${advice}: have its administrator allow ${origin} (${reason})`;
  }
  return `${server.name} failed${status ? ` with HTTP ${status}` : ''}. ${reason}`;
}
