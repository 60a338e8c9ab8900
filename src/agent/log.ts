import type {
  BetaContentBlockParam,
  BetaToolUnion,
  BetaToolUseBlockParam,
} from '@anthropic-ai/sdk/resources/beta/messages/messages';
import type { BoundTab, Card, Preview } from './card';
import type { ResultBlocks } from './tool';

export type Block = BetaContentBlockParam;
export type Call = BetaToolUseBlockParam;

/** Tokens and estimated US dollars. The cost is null once a model with no known price took part. */
export interface Spend {
  input: number;
  output: number;
  cost: number | null;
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
}

export interface UserEntry {
  kind: 'user';
  text: string;
  selection?: string;
  /** Names of attached files. */
  files?: string[];
  tab?: BoundTab;
  attachedTabs?: BoundTab[];
  /** Exactly what the model is sent. */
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
  /** Exactly what the model is sent. */
  content: string | ResultBlocks;
  /** Present when the call failed: the reason, for the user. */
  error?: string;
  card?: Card;
  grants?: string[];
  spend?: Spend;
}

export interface EndEntry {
  kind: 'end';
  problem?: Problem;
  /** Text that was streamed but never completed. It is shown as unfinished and never sent. */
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

export function addSpend(total: Spend, more: Spend = NO_SPEND): Spend {
  return {
    input: total.input + more.input,
    output: total.output + more.output,
    cost: total.cost === null || more.cost === null ? null : total.cost + more.cost,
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
