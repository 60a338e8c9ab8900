import * as z from 'zod/mini';
import { ToolError } from '../agent/tool';
import type { TableQuery } from '../page/query/query';
import type { QueryResult, Value } from '../page/query/run';
import { grantsFor, notesOn, unreadableFrames } from './frames';
import { callRecords, coverage } from './records';
import type { Target } from './script';

const answer = z.extend(coverage, {
  value: z.json() as z.ZodMiniType<Value>,
  currency: z.optional(z.string()),
  unit: z.optional(z.string()),
  doubts: z.array(z.string()),
  labelled: z.array(z.object({ label: z.string(), value: z.string() })),
  table: z.object({ columns: z.array(z.string()), rows: z.array(z.array(z.string())) }),
});

interface TabAnswer extends QueryResult {
  searched: { rows: number; complete: boolean };
  grants: string[];
}

/** Answers a query over the whole of the list, in any frame, that fits it best. */
export async function queryTab(target: Target, query: TableQuery): Promise<TabAnswer> {
  const [fits, closed] = await Promise.all([
    callRecords(target, 'tableFit', query, z.number()),
    unreadableFrames(target.tab),
  ]);
  const best = fits.reduce((a, b) => (b.value > a.value ? b : a));
  const grants = grantsFor(closed);
  if (best.value === 0)
    throw new ToolError(['This page shows no table or list.', ...notesOn(closed)].join(' '), grants);
  const [reply] = await callRecords({ ...target, frameId: best.frameId }, 'queryTable', query, answer);
  if (!reply) throw new ToolError('The list’s frame went away before it answered.');
  const { rows, complete, notes, ...result } = reply.value;
  return {
    ...result,
    searched: { rows, complete: complete && closed.length === 0 },
    notes: [...result.doubts, ...notes, ...notesOn(closed)],
    grants,
  };
}
