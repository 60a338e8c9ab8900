import type { Turn } from './environment';
import { invoke } from './invoke';
import { type Call, type Entry, lastOf } from './log';
import { resultOf } from './result';
import type { CallAhead, ReadTool, ToolOutput } from './tool';

const TIME_LIMIT_MS = 3000;
/** In the call's id, so that a new worker knows it too. */
const AHEAD = 'toolu_ahead_';

export const isAhead = ({ id }: Call): boolean => id.startsWith(AHEAD);

/** A call in the model's name that Tabclerk made itself. */
export function ownCall(name: string, input: unknown, prefix = 'toolu_'): Call {
  return { type: 'tool_use', id: `${prefix}${crypto.randomUUID().replaceAll('-', '')}`, name, input };
}

interface Made {
  call: Call;
  output?: ToolOutput;
}

function entriesOf(made: Made[]): Entry[] {
  if (made.length === 0) return [];
  return [
    { kind: 'assistant', content: made.map(({ call }) => call) },
    ...made.flatMap(({ call, output }) => (output ? resultOf(call.id, output) : [])),
  ];
}

/** Calls that Tabclerk has made itself, with their results. */
export function madeCalls(calls: { name: string; input: unknown; output: ToolOutput }[]): Entry[] {
  return entriesOf(calls.map(({ name, input, output }) => ({ call: ownCall(name, input), output })));
}

function opensTicket({ journal: { entries }, environment }: Turn): boolean {
  const message = lastOf(entries, 'user');
  const isUnanswered = !entries.some((entry) => entry.kind === 'assistant' && entry.model);
  return Boolean(environment.models && message?.tab?.ticket && (isUnanswered || message.endsWith));
}

function isKnown(entries: readonly Entry[], { output, isOnlyNews }: CallAhead): boolean {
  const content = isOnlyNews && output && resultOf('', output).content;
  return entries.some((entry) => entry.kind === 'result' && entry.content === content);
}

async function callsAhead(turn: Turn, tool: ReadTool, text: string): Promise<Made[]> {
  const direct = turn.environment.models ? undefined : tool.directInput?.(text);
  if (direct?.length) return direct.map((input) => ({ call: ownCall(tool.name, input) }));
  if (!tool.lookAhead) return [];
  const invocation = { callId: tool.name, timeLimitMs: TIME_LIMIT_MS, stop: turn.signal };
  // A failure here costs only a round trip: the model makes the call, and gets the error then.
  const found = await invoke(turn, invocation, async (context) =>
    tool.lookAhead?.(text, { ...context, isOpening: opensTicket(turn) }),
  ).catch(() => []);
  return (found ?? [])
    .filter((ahead) => !isKnown(turn.journal.entries, ahead))
    .map(({ input, output }) => ({ call: ownCall(tool.name, input, AHEAD), output }));
}

/** Calls that a message plainly needs, made before the model is asked. Those with no result yet are run by the loop. */
export async function lookAhead(turn: Turn, text: string): Promise<Entry[]> {
  const reads = turn.environment.tools.filter((tool) => tool.effect === 'read');
  return entriesOf((await Promise.all(reads.map((tool) => callsAhead(turn, tool, text)))).flat());
}
