import * as z from 'zod/mini';
import type { Job } from '../shared/card';
import type { Environment, Turn } from './environment';
import { callsIn, type Entry, type Journal, lastOf, since, textOf } from './log';
import { aliasesIn } from './masking/aliases';
import { adoptAliases } from './masking/learn';
import { chargeFor } from './prices';
import { buildSetup } from './setup';
import { situation } from './situation';
import { readTool, type Tool, type ToolOutput } from './tool';

const BRIEF =
  'You are a worker with one read-only job from another assistant. Nobody can answer questions. Reply with the findings alone, and say what you could not find.';

/** The loop hands itself down, since it is what runs the tools that start jobs. */
export type Loop = (turn: Turn) => Promise<void>;

interface JobOptions {
  parent: Turn;
  runTurn: Loop;
  task: string;
  signal: AbortSignal;
  changed(job: Job): void;
  /** The entries of all the call's jobs, which share one cost limit. */
  ledger: Entry[];
  given?: Entry[];
}

function describe(task: string, entries: readonly Entry[]): Job {
  const end = lastOf(entries, 'end');
  const replies = entries.flatMap((entry) => (entry.kind === 'assistant' ? [entry.shown ?? entry.content] : []));
  const cards = new Map(
    entries.flatMap((entry) =>
      entry.kind === 'result' && entry.card?.type !== 'jobs' ? [[entry.callId, entry.card]] : [],
    ),
  );
  const failure =
    end?.problem?.remedy === 'continue' ? 'The worker reached the limit of rounds or cost.' : end?.problem?.message;
  return {
    task,
    state: end ? (failure ? 'failed' : 'done') : 'running',
    answer: end ? (failure ?? textOf(replies.at(-1) ?? [])) : '',
    calls: replies.flatMap(callsIn).map(({ id, name, input }) => ({ name, input, card: cards.get(id) })),
  };
}

/** Nobody watches a job, so one that is given its material can fetch no more. Calls in a request must be declared. */
function spentTools(given: Entry[]): Tool[] {
  const run = async (): Promise<ToolOutput> => ({ result: 'You have all there is.' });
  return given
    .flatMap((entry) => (entry.kind === 'assistant' ? callsIn(entry.content) : []))
    .map(({ name }) => readTool({ name, description: 'Already called.', input: z.looseObject({}), run }));
}

/** Runs the same loop on the cheaper model, over a chat of its own that is never stored. */
export async function runJob({ parent, runTurn, task, signal, changed, ledger, given }: JobOptions): Promise<Job> {
  const { models, tools: all, setup, systemPrompt, costLimit } = parent.environment;
  const history = parent.journal.entries;
  const message = given ? undefined : lastOf(history, 'user');
  const tools = given ? spentTools(given) : all.filter((tool) => tool.effect === 'read' && !tool.startsJobs);
  const entries: Entry[] = [
    buildSetup({
      systemPrompt,
      tools,
      instructions: '',
      masked: setup.masked ?? false,
      web: false,
      isTicket: Boolean(given),
    }),
    { kind: 'aliases', pairs: aliasesIn(history) },
    {
      kind: 'user',
      text: task,
      tab: message?.tab,
      attachedTabs: message?.attachedTabs,
      content: [{ type: 'text', text: `${BRIEF}\n\n${task}` }, situation(message?.tab, message?.attachedTabs)],
    },
    ...(given ?? []),
  ];
  const journal: Journal = {
    entries,
    async append(...added) {
      entries.push(...added);
      ledger.push(...added);
      changed(describe(task, entries));
      return true;
    },
  };
  const spentBefore = chargeFor(since(history, 'user', 'resume'));
  const environment: Environment = {
    ...parent.environment,
    tools,
    // What the rest of the turn has spent comes out of this job's allowance.
    get costLimit() {
      return costLimit - spentBefore - chargeFor(ledger) + chargeFor(entries);
    },
  };
  changed(describe(task, entries));
  for (const main of models?.forJobs ?? [undefined]) {
    const end = lastOf(entries, 'end');
    // The key has just worked for the chat, so a fault in the settings lies in the job's model.
    if (end && end.problem?.remedy !== 'settings') break;
    if (end) entries.pop();
    environment.models = main && { main, forJobs: [] };
    await runTurn({ journal, environment, signal, live: { text: '', thinking: '', progress: {} }, liveChanged() {} });
  }
  const job = describe(task, entries);
  const adopted = adoptAliases(parent.journal.entries, entries, job.answer);
  if (adopted.length > 0) await parent.journal.append(...adopted);
  return job;
}
