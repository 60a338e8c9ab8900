import type { Turn } from './environment';
import { failureOf, invoke, resolveCall, resultOf } from './invoke';
import { runJob } from './job';
import { addSpend, type Call, type ResultEntry, type Spend } from './log';
import type { ReadTool, ToolContext } from './tool';

/** Runs a call that changes nothing. Whatever goes wrong becomes its result. */
export async function runRead(turn: Turn, call: Call): Promise<ResultEntry> {
  const jobs: Promise<unknown>[] = [];
  let spend: Spend | undefined;
  const spent = (more: Spend): Spend => {
    spend = addSpend(more, spend);
    return spend;
  };
  const withJobs = (context: ToolContext): ToolContext => ({
    ...context,
    runJob(task, changed) {
      const job = runJob({ parent: turn, task, signal: context.signal, changed, spent });
      jobs.push(job);
      return job;
    },
  });

  let result: ResultEntry;
  try {
    const { tool, input } = resolveCall(call, turn.environment.tools);
    const invocation = { callId: call.id, timeLimitMs: tool.timeLimitMs, stop: turn.signal };
    const output = await invoke(turn, invocation, (context) =>
      (tool as ReadTool).run(input, tool.startsJobs ? withJobs(context) : context),
    );
    result = resultOf(call.id, output);
  } catch (error) {
    result = failureOf(call.id, error);
  }
  // Stopped workers have still cost something.
  await Promise.allSettled(jobs);
  return { ...result, spend };
}
