import type {
  BetaContentBlockParam,
  BetaToolResultBlockParam,
  BetaToolUnion,
  BetaToolUseBlockParam,
} from '@anthropic-ai/sdk/resources/beta/messages/messages';
import type { BoundTab, Card, Preview } from '../shared/card';
import type { Finding } from './masking/labels';

export type Block = BetaContentBlockParam;
export type ResultBlocks = Exclude<BetaToolResultBlockParam['content'], string | undefined>;
export type Call = BetaToolUseBlockParam;

/** Tokens and estimated US dollars. The cost is null once a model with no known price took part. */
export interface Spend {
  input: number;
  output: number;
  cost: number | null;
  /** In place of a null cost: what counts against the cost limit. */
  atMost?: number;
}

/** Why a turn did not end in a whole answer, and the way forward. */
export interface Problem {
  code: string;
  message: string;
  /** `retry` and `continue` both send the retry command; `settings` and `grant` offer it afterwards. */
  remedy: 'retry' | 'continue' | 'settings' | 'grant' | 'new-chat' | 'rephrase';
  /** The origin to grant. */
  origin?: string;
}

/** The system prompt and tools of every request from here on. */
export interface SetupEntry {
  kind: 'setup';
  system: string;
  tools: BetaToolUnion[];
  /** Personal data is replaced by placeholders in the request. */
  masked?: boolean;
}

export interface UserEntry {
  kind: 'user';
  text: string;
  selection?: string;
  /** Names of attached files. */
  files?: string[];
  tab?: BoundTab;
  attachedTabs?: BoundTab[];
  /** A button made the call that follows, and the turn ends with its result: the model is not asked. */
  isDirect?: boolean;
  /** The tool whose success is all that the message asks for. The turn ends there, with no further request. */
  endsWith?: string;
  /** What the model is sent, before masking. */
  content: Block[];
}

export interface AssistantEntry {
  kind: 'assistant';
  /** Exactly what the model wrote. */
  content: Block[];
  /** The same with personal data restored, where it was masked. */
  shown?: Block[];
  /** Absent on the calls that Tabclerk makes before it asks the model. */
  model?: string;
  spend?: Spend;
}

export interface ProposalEntry {
  kind: 'proposal';
  callId: string;
  plan: unknown;
  preview: Preview;
  /** With a waiver, nobody is asked. Otherwise it is pending until a decision or result names the call. */
  waiver?: 'harmless' | 'trusted';
}

export interface ResultEntry {
  kind: 'result';
  callId: string;
  /** What the model is sent, before masking. */
  content: string | ResultBlocks;
  /** Present when the call failed: the reason, for the user. */
  error?: string;
  card?: Card;
  grants?: string[];
  /** Personal values that stand in `content` away from their labels. */
  personal?: Finding[];
  kept?: unknown;
  isConfirmed?: boolean;
  spend?: Spend;
}

interface EndEntry {
  kind: 'end';
  problem?: Problem;
  /** Text that was streamed but never completed. It is shown as unfinished, and sent only if the user writes past it. */
  partial?: string;
  spend?: Spend;
}

/** A chat is an append-only list of these. The request and the screen are both derived from it. */
export type Entry =
  | SetupEntry
  | UserEntry
  | AssistantEntry
  | ProposalEntry
  | { kind: 'decision'; callId: string; approved: boolean }
  | { kind: 'started'; callId: string; idempotencyKey: string }
  | ResultEntry
  /** A request failed and is tried again at `until`, in epoch milliseconds. */
  | { kind: 'wait'; problem: Problem; until: number; spend?: Spend }
  /** Something the user should know that does not end the turn. */
  | { kind: 'notice'; message: string }
  /** Placeholders for masked personal data, as [placeholder, real value]. */
  | { kind: 'aliases'; pairs: [string, string][] }
  /** The user pressed Stop. An `end` follows once every call has its result. */
  | { kind: 'stop' }
  | EndEntry
  /** The user chose Retry or Continue. */
  | { kind: 'resume' };

/** What a running turn has produced but not yet saved. */
export interface Live {
  text: string;
  thinking: string;
  progress: Record<string, { text: string; card?: Card }>;
}

export const NO_SPEND: Spend = { input: 0, output: 0, cost: 0 };

export function chargeOf({ cost, atMost = 0 }: Spend): number {
  return cost ?? atMost;
}

export function addSpend(total: Spend, more: Spend = NO_SPEND): Spend {
  const dollars = chargeOf(total) + chargeOf(more);
  return {
    input: total.input + more.input,
    output: total.output + more.output,
    ...(total.cost === null || more.cost === null ? { cost: null, atMost: dollars } : { cost: dollars }),
  };
}

export function spendOf(entries: readonly Entry[]): Spend {
  return entries.reduce((total, entry) => ('spend' in entry ? addSpend(total, entry.spend) : total), NO_SPEND);
}

export function callsIn(content: readonly Block[]): Call[] {
  return content.filter((block) => block.type === 'tool_use');
}

export function textOf(content: readonly Block[]): string {
  return content.map((block) => (block.type === 'text' ? block.text : '')).join('');
}

/** A chat's entries, as the loop sees them. */
export interface Journal {
  readonly entries: readonly Entry[];
  /** Adds the entries at once, then stores them together. Resolves to whether storage took them. */
  append(...entries: Entry[]): Promise<boolean>;
}

export function lastOf<Kind extends Entry['kind']>(
  entries: readonly Entry[],
  kind: Kind,
): Extract<Entry, { kind: Kind }> | undefined {
  return entries.findLast((entry): entry is Extract<Entry, { kind: Kind }> => entry.kind === kind);
}

/** The entries after the last one of any of these kinds. */
export function since(entries: readonly Entry[], ...kinds: Entry['kind'][]): Entry[] {
  return entries.slice(entries.findLastIndex((entry) => kinds.includes(entry.kind)) + 1);
}

export function isRunning(entries: readonly Entry[]): boolean {
  return entries.length > 0 && entries.at(-1)?.kind !== 'end';
}

/** The latest calls that have no result yet. */
export function openCalls(entries: readonly Entry[]): Call[] {
  const answered = new Set(
    since(entries, 'assistant').flatMap((entry) => (entry.kind === 'result' ? entry.callId : [])),
  );
  const reply = lastOf(entries, 'assistant');
  return callsIn(reply?.shown ?? reply?.content ?? []).filter(({ id }) => !answered.has(id));
}
