import type * as z from 'zod/mini';
import type { BoundTab, Card, Job, Preview } from '../shared/card';
import type { Entry, ResultBlocks } from './log';

/** Longer content must come in parts; the loop cuts whatever still exceeds this, and says so. */
export const RESULT_LIMIT = 20_000;

export interface ToolContext {
  /** Aborts at the tool's time limit, and on Stop unless an approved write is under way. */
  signal: AbortSignal;
  progress(text: string, card?: Card): void;
  chatId?: string;
  /** The tab where the turn began. */
  tab: BoundTab | undefined;
  /** Other tabs that the user attached to the turn. */
  attachedTabs: BoundTab[];
  /** Tabclerk made the call itself, and the first request waits for it. */
  isAhead?: boolean;
  /** While looking ahead: the message is the first that the model gets on its ticket, or it asks for a draft. */
  isOpening?: boolean;
  /** An earlier write of this turn has begun. */
  hasActed?: boolean;
  /**
   * Runs a job: a read-only task in a context of its own. Absent inside a job. One that is `given` calls
   * already made starts from those, and gets no tab or other tool.
   */
  runJob?(task: string, changed: (job: Job) => void, given?: Entry[]): Promise<Job>;
}

export interface WriteContext extends ToolContext {
  /** Stored before the write starts, and the same in `recover`. */
  idempotencyKey: string;
}

/** A value under the name that its source gives it, such as a cell under its column's. */
export interface Labelled {
  label: string;
  value: string;
}

export type ToolOutput = ({ result: object | string } | { blocks: ResultBlocks }) & {
  card?: Card;
  /** Origins that could not be read without a grant; the chat shows a button for each. */
  grants?: string[];
  /** For masking: values that stand in the result away from their labels, as in a note that quotes cells. */
  labelled?: Labelled[];
  /** What the model should do next. It follows the result, and the user is not shown it. */
  advice?: string;
  /** A write has seen its change take effect. */
  isConfirmed?: boolean;
  /** Plain JSON that is stored with the result, for a button beside it. The model is not sent it. */
  kept?: unknown;
};

interface ToolBase<Input> {
  name: string;
  description: string;
  input: z.ZodMiniType<Input>;
  /** Declared in place of the one derived from `input`, for schemas that come from outside. */
  jsonSchema?: Record<string, unknown>;
  /** Default: 30 seconds. */
  timeLimitMs?: number;
  /** A tool that is not set up is not declared. */
  isAvailable?(): Promise<boolean>;
  /** True: it is declared only in tickets' chats. False: only in the others. */
  isForTickets?: boolean;
  /** Calls `runJob`, so jobs do not get it. */
  startsJobs?: boolean;
  /** Web fetch may open the addresses in its results, because the user approved them. */
  vouchesForAddresses?: boolean;
  /** May be left out of the prompt until the model searches for it, when there are many. */
  deferrable?: boolean;
}

export interface CallAhead<Input = unknown> {
  input: Input;
  output?: ToolOutput;
  /** It is left out if the chat has that very result already. */
  isOnlyNews?: boolean;
}

export interface ReadTool<Input = unknown> extends ToolBase<Input> {
  effect: 'read';
  run(input: Input, context: ToolContext): Promise<ToolOutput>;
  /** Calls worth making before the model is asked, given the user's message and selection. One with no output is run. */
  lookAhead?(text: string, context: ToolContext): Promise<CallAhead<Input>[]>;
  /** The calls that a message asks for by itself, such as one for each order number. They run when there is no API key. */
  directInput?(text: string): Input[];
}

export interface Proposal<Plan> {
  /** The exact, resolved arguments, as plain JSON with no secrets: it is stored in the chat. */
  plan: Plan;
  preview: Preview;
  /** Skips the question: the plan changes nothing (`harmless`), or the user trusts the tool (`trusted`, still logged). */
  waiver?: 'harmless' | 'trusted';
}

/** Writes in one round run one at a time, in order, each after its approval. */
export interface WriteTool<Input = unknown, Plan = unknown> extends ToolBase<Input> {
  effect: 'write';
  /** Only reads. */
  propose(input: Input, context: ToolContext): Promise<Proposal<Plan>>;
  /** The model has nothing to add if this call succeeds. It is then held back unless the round's other changes are confirmed. */
  endsTurn?(input: Input): boolean;
  /** Takes away what `propose` showed, once the plan is denied or stopped. */
  withdraw?(plan: Plan, context: ToolContext): Promise<unknown>;
  /** Called at most once for a plan. A `ToolError` means it certainly failed; any other error, that it may have run. */
  run(plan: Plan, context: WriteContext): Promise<ToolOutput>;
  /** Settles a run whose outcome is unknown, without doing it twice. Absent, the outcome is reported as unknown. */
  recover?(plan: Plan, context: WriteContext): Promise<ToolOutput>;
}

export type Tool = ReadTool | WriteTool;

/** Tools that the user defines or connects. It answers from storage, never from the network. */
export type ToolSource = () => Promise<Tool[]>;

/** A failure. Its message is shown to the user as well as the model, so it states facts and gives the model no orders. */
export class ToolError extends Error {
  advice?: string;

  constructor(
    message: string,
    /** Origins whose grant would cure it. */
    readonly grants: string[] = [],
    /** Shown under the message. */
    readonly card?: Card,
    /** For masking: the values that the message quotes. */
    readonly labelled: Labelled[] = [],
  ) {
    super(message);
  }

  /** Adds what the model should do about it, which the user is not shown. */
  advise(advice: string | undefined): this {
    this.advice = advice;
    return this;
  }
}

export function readTool<Input>(tool: Omit<ReadTool<Input>, 'effect'>): ReadTool<Input> {
  return { ...tool, effect: 'read' };
}

export function writeTool<Input, Plan>(tool: Omit<WriteTool<Input, Plan>, 'effect'>): WriteTool<Input, Plan> {
  return { ...tool, effect: 'write' };
}
