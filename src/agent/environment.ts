import type { BetaMessage } from '@anthropic-ai/sdk/resources/beta/messages/messages';
import type { BoundTicket, Preview } from '../shared/card';
import type { Journal, Live, SetupEntry } from './log';
import type { ModelRequest } from './request';
import type { SystemPrompt } from './setup';
import type { Tool } from './tool';

export interface Model {
  id: string;
  /** Streams one reply, reporting it as it grows. Trying again after a failure is left to the loop. */
  respond(request: ModelRequest, signal: AbortSignal, grew: (soFar: BetaMessage) => void): Promise<BetaMessage>;
}

/** One write that the user approved. */
export interface Write {
  /** Its idempotency key. */
  id: string;
  tool: string;
  approval: 'asked' | 'trusted';
  preview: Preview;
  /** The ticket of the turn that made it. */
  ticket?: Omit<BoundTicket, 'recipient' | 'sender'>;
  /** `unknown` until the write reports back. `returned` is not always success: `detail` holds the service's status. */
  outcome: 'returned' | 'failed' | 'unknown';
  detail: string;
}

/** All that the loop needs from outside, as it stands now. */
export interface Environment {
  chatId?: string;
  /** Absent until there is an API key. */
  models?: {
    main: Model;
    /** Jobs take the first that the key can use. */
    forJobs: Model[];
  };
  tools: Tool[];
  setup: SetupEntry;
  /** For the setups of jobs, which have other tools. */
  systemPrompt: SystemPrompt;
  /** US dollars. */
  costLimit: number;
  /** Called before and after each write. If it fails before, the write does not start. */
  logWrite(write: Write): Promise<void>;
  /** The organisation does not allow web search. */
  switchWebOff(): Promise<void>;
}

/** One run of the loop over a chat. */
export interface Turn {
  journal: Journal;
  environment: Environment;
  /** Aborts on Stop. */
  signal: AbortSignal;
  live: Live;
  liveChanged(): void;
}
