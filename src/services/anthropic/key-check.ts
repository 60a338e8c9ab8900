import { Messages } from '@anthropic-ai/sdk/resources/beta/messages/messages';
import type { Problem } from '../../agent/log';
import { problem, problemFromError } from '../../agent/problems';
import { type Account, clientFor } from './client';

const ANSWER_WITHIN_MS = 20_000;

/** Sends one tiny message, streamed as a chat's are. Returns what stood in its way, if anything did. */
export async function checkKey(account: Account, model: string): Promise<Problem | undefined> {
  const signal = AbortSignal.timeout(ANSWER_WITHIN_MS);
  try {
    await new Messages(clientFor(account))
      .stream({ model, max_tokens: 16, messages: [{ role: 'user', content: 'Say OK.' }] }, { signal })
      .finalMessage();
    return undefined;
  } catch (error) {
    const found = problemFromError(error);
    if (signal.aborted || found.code === 'offline') return problem('unreachable', new URL(account.baseURL).host);
    // A web page under HTTP 200 reads as a stream that never began.
    return found.code === 'cut-stream' ? problem('wrong-address') : found;
  }
}
