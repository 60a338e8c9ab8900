import * as z from 'zod/mini';
import { ToolError } from '../../agent/tool';
import type { QueryResult, QueryValue } from '../../page/query/run';
import type { TableRequest } from '../../page/records/table';
import { grantsFor, notesOn, unreadableFrames } from '../../tabs/frames';
import type { Target } from '../../tabs/script';
import type { FoundOrder } from './lookup';
import { callRecords, callWalking, staleDoubts, verdict, withSite } from './records';

const answer = z.extend(verdict, {
  value: z.json() as z.ZodMiniType<QueryValue>,
  currency: z.optional(z.string()),
  unit: z.optional(z.string()),
  labelled: z.array(z.object({ label: z.string(), value: z.string() })),
  links: z.optional(z.array(z.object({ title: z.string(), link: z.optional(z.url({ protocol: /^https?$/ })) }))),
  table: z.object({ columns: z.array(z.string()), rows: z.array(z.array(z.string())) }),
});

const texts = z.array(z.string());
const fit = z.object({ fit: z.number(), columns: texts, isTaught: z.boolean() });
const part = z.extend(verdict, {
  sheet: z.object({ columns: texts, rows: z.array(texts), parts: z.array(z.tuple([z.string(), texts])) }),
});

export class NoListError extends ToolError {}

export interface TabAnswer extends QueryResult {
  /** The listed rows, if their links were asked for. */
  orders: FoundOrder[];
  nearby: string[];
  searched: { rows: number; complete: boolean };
  grants: string[];
}

/** Answers a query over the whole of the list that fits it best, in however many frames that is drawn. */
export async function queryTab(tab: Target, query: TableRequest): Promise<TabAnswer> {
  const target = await withSite(tab);
  const [fits, closed] = await Promise.all([callRecords(target, 'tableFit', query, fit), unreadableFrames(target.tab)]);
  const { columns, fit: best } = fits.reduce((a, b) => (b.value.fit > a.value.fit ? b : a)).value;
  const grants = grantsFor(closed);
  const own = [
    ...staleDoubts(
      target,
      fits.map(({ value }) => value),
    ),
    ...notesOn(closed),
  ];
  if (best === 0) throw new NoListError(['This page shows no table or list.', ...own].join(' '), grants);
  const [first, ...others] = fits
    .filter(({ value }) => value.fit > 0 && String(value.columns) === String(columns))
    .map(({ frameId }) => ({ ...target, frameId }));
  const parts = (await Promise.all(others.map((frame) => callWalking(frame, 'tablePart', query, part))))
    .flat()
    .map(({ value }) => value);
  const [reply] = await callWalking(
    first ?? target,
    'queryTable',
    { ...query, sheets: parts.map(({ sheet }) => sheet) },
    answer,
  );
  if (!reply) throw new ToolError('The list’s frame went away before it answered.');
  const { rows: _rows, complete: _complete, links = [], ...result } = reply.value;
  const all = [reply.value, ...parts];
  return {
    ...result,
    orders: links.map((row) => ({ ...row, facts: [], host: tab.tab })),
    searched: {
      rows: all.reduce((sum, { rows }) => sum + rows, 0),
      complete: own.length === 0 && all.every(({ complete }) => complete),
    },
    doubts: [...new Set([...all.flatMap(({ doubts }) => doubts), ...own])],
    notes: [
      ...all.flatMap(({ notes }) => notes),
      ...(parts.length > 0 ? [`Read the same list in ${all.length} frames as one.`] : []),
    ],
    nearby: all.flatMap(({ nearby }) => nearby),
    grants,
  };
}
