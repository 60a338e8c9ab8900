import type { Job } from '../shared/card';
import type { Turn } from './environment';
import { invoke, resolveCall } from './invoke';
import { type Loop, runJob } from './job';
import { type Call, type Entry, type ResultEntry, spendOf } from './log';
import { isAhead } from './look-ahead';
import { failureOf, resultOf } from './result';
import type { ReadTool, ToolContext } from './tool';

/** Stop or a time-out does not undo what jobs had finished. */
function keepingAnswers(failure: ResultEntry, jobs: Job[]): ResultEntry {
  const finished = jobs.filter(({ state }) => state === 'done').map(({ task, answer }) => ({ task, answer }));
  const result = `${failure.error} Finished by then: ${JSON.stringify(finished)}`;
  return { ...resultOf(failure.callId, { result, card: { type: 'jobs', jobs } }), error: failure.error };
}

/** Runs a call that changes nothing. Whatever goes wrong becomes its result. */
export async function runRead(turn: Turn, call: Call, runTurn: Loop): Promise<ResultEntry> {
  const jobs: Promise<Job>[] = [];
  const ledger: Entry[] = [];
  const withJobs = (context: ToolContext): ToolContext => ({
    ...context,
    runJob(task, changed, given) {
      const job = runJob({ parent: turn, runTurn, task, signal: context.signal, changed, ledger, given });
      jobs.push(job);
      return job;
    },
  });

  let result: ResultEntry;
  try {
    const { tool, input } = resolveCall(call, turn.environment.tools);
    const invocation = { callId: call.id, timeLimitMs: tool.timeLimitMs, stop: turn.signal };
    const output = await invoke(turn, invocation, (context) =>
      (tool as ReadTool).run(input, tool.startsJobs ? withJobs(context) : { ...context, isAhead: isAhead(call) }),
    );
    result = resultOf(call.id, output);
  } catch (error) {
    result = failureOf(call.id, error);
  }
  if (jobs.length === 0) return result;
  const ended = await Promise.all(jobs);
  return { ...(result.error ? keepingAnswers(result, ended) : result), spend: spendOf(ledger) };
}
