import pLimit from 'p-limit';
import * as z from 'zod/mini';
import { RESULT_LIMIT, readTool, ToolError } from '../../src/agent/tool';
import type { Job } from '../../src/shared/card';
import { clip } from '../../src/shared/text';

const atMostFour = pLimit(4);

export default readTool({
  name: 'delegate',
  description:
    'Run independent, read-only jobs in parallel on cheaper workers that have your reading tools but not this chat. For jobs that each take several calls. Returns one answer a task.',
  input: z.object({ tasks: z.array(z.string().check(z.minLength(1))).check(z.minLength(1), z.maxLength(24)) }),
  timeLimitMs: 10 * 60_000,
  startsJobs: true,
  async run({ tasks }, { runJob, progress }) {
    if (!runJob) throw new ToolError('Workers cannot delegate.');
    const jobs = tasks.map((task): Job => ({ task, state: 'waiting', answer: '', calls: [] }));
    await atMostFour.map(tasks, (task, index) =>
      runJob(task, (job) => {
        jobs[index] = job;
        const finished = jobs.filter(({ state }) => state === 'done' || state === 'failed').length;
        progress(`${finished} of ${jobs.length} done`, { type: 'jobs', jobs });
      }),
    );
    const share = Math.floor(RESULT_LIMIT / jobs.length);
    const answers = jobs.map(({ state, answer }) => {
      const text =
        answer.length > share ? `${clip(answer, share - 60)} [cut; delegate this task alone for all of it]` : answer;
      return state === 'done' ? { answer: text } : { error: text };
    });
    return { result: answers, card: { type: 'jobs', jobs } };
  },
});
