import { clip, messageOf } from '../shared/text';
import type { Turn, Write } from './environment';
import { invoke, resolveCall, STOPPED } from './invoke';
import { type Call, callsIn, type Entry, lastOf, type ProposalEntry, type ResultEntry, since } from './log';
import { failureOf, resultOf } from './result';
import { ToolError, type WriteTool } from './tool';

const DENIED = 'The user denied this call. Nothing was done.';
const HELD_BACK = 'Held back until the outcomes of the other steps have been read.';
const NOT_SAVED = 'Nothing was done: storage is full, and a change is never made without a record of it.';

function unknownAfter(cause: string): ToolError {
  return new ToolError(`${cause} The outcome is unknown: this may or may not have taken effect.`).advise(
    'Do not repeat it; ask the user to check.',
  );
}

/** The entries about one of the latest calls. */
export function stepsOf(entries: readonly Entry[], callId: string): Entry[] {
  return since(entries, 'assistant').filter((entry) => 'callId' in entry && entry.callId === callId);
}

export function awaitsApproval(entries: readonly Entry[], callId: string): boolean {
  const latest = stepsOf(entries, callId).at(-1);
  return latest?.kind === 'proposal' && !latest.waiver;
}

type Settled = [result: ResultEntry, outcome: Write['outcome']];

function writeToolFor({ environment }: Turn, call: Call): WriteTool | undefined {
  return environment.tools.find((each): each is WriteTool => each.name === call.name && each.effect === 'write');
}

export function endsTurn(turn: Turn, call: Call): boolean {
  return Boolean(writeToolFor(turn, call)?.endsTurn?.(call.input));
}

/** What the model wrote before it knew the outcomes, such as "I have cancelled it", holds only if they were as hoped. */
function followsSuccess(turn: Turn, call: Call): boolean {
  const { entries } = turn.journal;
  const round = callsIn(lastOf(entries, 'assistant')?.content ?? []);
  const own = round.findIndex(({ id }) => id === call.id);
  return round.every((other, at) => {
    if (at >= own) return !writeToolFor(turn, other) || endsTurn(turn, other);
    const steps = stepsOf(entries, other.id);
    const { error, isConfirmed } = lastOf(steps, 'result') ?? {};
    return lastOf(steps, 'proposal') ? isConfirmed : error === undefined;
  });
}

async function attempt(
  turn: Turn,
  tool: WriteTool | undefined,
  proposal: ProposalEntry,
  idempotencyKey: string,
  isFirst: boolean,
): Promise<Settled> {
  const { callId, plan } = proposal;
  const step = isFirst ? tool?.run : tool?.recover;
  if (!tool || !step) return [failureOf(callId, unknownAfter('It was interrupted.')), 'unknown'];
  try {
    // Stop does not abort a write: that would only make its outcome unknown.
    const output = await invoke(turn, { callId, timeLimitMs: tool.timeLimitMs }, (context) =>
      step.call(tool, plan, { ...context, idempotencyKey }),
    );
    return [resultOf(callId, output), 'returned'];
  } catch (error) {
    if (error instanceof ToolError) return [failureOf(callId, error), 'failed'];
    if (isFirst && tool.recover) return attempt(turn, tool, proposal, idempotencyKey, false);
    return [failureOf(callId, unknownAfter(clip(messageOf(error), 500))), 'unknown'];
  }
}

async function carryOut(
  turn: Turn,
  call: Call,
  proposal: ProposalEntry,
  storedKey: string | undefined,
): Promise<ResultEntry> {
  const { journal, environment } = turn;
  const tool = writeToolFor(turn, call);
  const ticket = lastOf(journal.entries, 'user')?.tab?.ticket;
  const id = storedKey ?? crypto.randomUUID();
  const log = async (outcome: Write['outcome'], detail: string): Promise<boolean> => {
    if (proposal.waiver === 'harmless') return true;
    const write: Write = {
      id,
      tool: call.name,
      approval: proposal.waiver ?? 'asked',
      preview: proposal.preview,
      ...(ticket && { ticket: { key: ticket.key, number: ticket.number, subject: ticket.subject } }),
      outcome,
      detail,
    };
    return environment.logWrite(write).then(
      () => true,
      () => false,
    );
  };

  if (storedKey === undefined) {
    if (!tool) return failureOf(call.id, `Nothing was done: ${call.name} has been switched off.`);
    const isRecorded =
      (await journal.append({ kind: 'started', callId: call.id, idempotencyKey: id })) && (await log('unknown', ''));
    if (!isRecorded) return failureOf(call.id, NOT_SAVED);
  }
  const [result, outcome] = await attempt(turn, tool, proposal, id, storedKey === undefined);
  await log(outcome, clip(result.error ?? (typeof result.content === 'string' ? result.content : ''), 1000));
  return result;
}

async function propose(turn: Turn, call: Call): Promise<ProposalEntry> {
  const { tool, input } = resolveCall(call, turn.environment.tools);
  if (endsTurn(turn, call) && !followsSuccess(turn, call))
    throw new ToolError(HELD_BACK).advise('Call it again, worded to fit the other results.');
  const invocation = { callId: call.id, timeLimitMs: tool.timeLimitMs, stop: turn.signal };
  const proposal = await invoke(turn, invocation, (context) => (tool as WriteTool).propose(input, context));
  return { kind: 'proposal', callId: call.id, ...proposal };
}

/** The next entry for a write: its proposal, then, once it is decided or stopped, its result. */
export async function advanceWrite(turn: Turn, call: Call): Promise<Entry> {
  const steps = stepsOf(turn.journal.entries, call.id);
  const proposal = lastOf(steps, 'proposal');
  const storedKey = lastOf(steps, 'started')?.idempotencyKey;
  if (!proposal) return propose(turn, call).catch((error: unknown) => failureOf(call.id, error));
  const isAllowed = !turn.signal.aborted && (proposal.waiver || lastOf(steps, 'decision')?.approved);
  if (storedKey === undefined && !isAllowed) {
    const tool = writeToolFor(turn, call);
    invoke(turn, { callId: call.id }, async (context) => tool?.withdraw?.(proposal.plan, context)).catch(() => {});
    return failureOf(call.id, turn.signal.aborted ? `${STOPPED} Nothing was done.` : DENIED);
  }
  return carryOut(turn, call, proposal, storedKey);
}
