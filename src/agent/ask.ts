import type { BetaMessage } from '@anthropic-ai/sdk/resources/beta/messages/messages';
import type { Model, Turn } from './environment';
import { type Block, callsIn, type Entry, lastOf, type Problem, type Spend, since, textOf } from './log';
import { aliasesIn, maskBlocks, unmasker } from './masking/aliases';
import { spendOn } from './prices';
import { problem, problemFromError, problemFromStop } from './problems';
import { toRequest } from './request';
import { retryDelay } from './retry';
import { isWebTool } from './setup';

const CHARACTERS_PER_TOKEN = 4;

/** What a complete reply adds to the chat. Only a reply that stopped to use tools keeps its calls. */
function entriesForReply(reply: BetaMessage, model: string, unmask: ((text: string) => string) | undefined): Entry[] {
  const content: Block[] = JSON.parse(JSON.stringify(reply.content));
  const shown =
    unmask &&
    maskBlocks(content, unmask).map((it) => (it.type === 'thinking' ? { ...it, thinking: unmask(it.thinking) } : it));
  const text = textOf(shown ?? content);
  const spend = spendOn(model, reply);
  const saved: Entry = { kind: 'assistant', content, shown, model, spend };
  const reason = reply.stop_reason;
  const hasCalls = callsIn(content).length > 0;

  if (reason === 'tool_use' && hasCalls) return [saved];
  if ((reason === 'pause_turn' || reason === 'compaction') && !hasCalls) return [saved];
  if ((reason === 'end_turn' || reason === 'stop_sequence') && !hasCalls) {
    return text.trim() ? [saved, { kind: 'end' }] : [{ kind: 'end', problem: problem('empty'), spend }];
  }
  const isDiscarded = reason === 'refusal' || reason === 'schema_enforcement_failed';
  return [{ kind: 'end', problem: problemFromStop(reason), partial: isDiscarded ? undefined : text, spend }];
}

/** A new setup that cures the problem, if one can. */
async function repair({ journal, environment }: Turn, { code, message }: Problem): Promise<Entry[] | undefined> {
  const setup = lastOf(journal.entries, 'setup');
  if (
    code === 'stale-thinking' &&
    setup &&
    since(journal.entries, 'setup').some((entry) => entry.kind === 'assistant')
  ) {
    return [{ ...setup }];
  }
  if (code === 'web-disabled' && setup?.tools.some(isWebTool)) {
    await environment.switchWebOff();
    return [
      { kind: 'notice', message },
      { ...setup, tools: setup.tools.filter((tool) => !isWebTool(tool)) },
    ];
  }
  return undefined;
}

async function entriesForFailure(turn: Turn, error: unknown, spend: Spend | undefined): Promise<Entry[]> {
  const partial = turn.live.text;
  if (turn.signal.aborted) return [{ kind: 'end', problem: problem('stopped'), partial, spend }];
  const found = problemFromError(error);
  const cause = found.code === 'offline' && spend ? problem('cut-stream') : found;
  const retries = since(turn.journal.entries, 'user', 'assistant', 'resume').filter(
    ({ kind }) => kind === 'wait',
  ).length;
  // Text that the user has begun to read is not taken away unasked.
  const delay = partial ? undefined : retryDelay(cause, error, retries);
  if (delay !== undefined) return [{ kind: 'wait', problem: cause, until: Date.now() + delay, spend }];
  return (await repair(turn, cause)) ?? [{ kind: 'end', problem: cause, partial, spend }];
}

/** Makes one request and saves what came of it. */
export async function askModel(turn: Turn, model: Model): Promise<void> {
  const { journal, live, signal } = turn;
  const aliases = aliasesIn(journal.entries);
  const unmask = aliases.length > 0 ? unmasker(aliases) : undefined;
  const request = toRequest(journal.entries);
  let spend: Spend | undefined;

  const show = (soFar: BetaMessage): void => {
    const text = textOf(soFar.content as Block[]);
    const thinking = soFar.content.map((block) => (block.type === 'thinking' ? block.thinking : '')).join('');
    // The true count comes only at the end, which a cut or stopped answer never reaches.
    const estimate = Math.ceil((text.length + thinking.length) / CHARACTERS_PER_TOKEN);
    const usage = { ...soFar.usage, output_tokens: Math.max(soFar.usage.output_tokens, estimate) };
    spend = spendOn(model.id, { ...soFar, usage });
    live.text = unmask?.(text) ?? text;
    live.thinking = unmask?.(thinking) ?? thinking;
    turn.liveChanged();
  };
  const entries = await model.respond(request, signal, show).then(
    (reply) => entriesForReply(reply, model.id, unmask),
    (error: unknown) => entriesForFailure(turn, error, spend),
  );
  await journal.append(...entries);
  live.text = '';
  live.thinking = '';
  turn.liveChanged();
}
