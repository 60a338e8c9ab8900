import * as z from 'zod/mini';
import type script from '../page/records/script';
import file from '../page/records/script?iife';
import { pageScript } from './script';

export const callRecords = pageScript<typeof script>('records', file);

export const coverage = z.object({ rows: z.number(), complete: z.boolean(), notes: z.array(z.string()) });

/** A walk gives up well before this, which leaves time to put the page back. */
export const WALK_LIMIT_MS = 150_000;

/** "all 1,204 rows" or "20 rows, not the whole list". */
export function describeRows({ rows, complete }: { rows: number; complete: boolean }): string {
  const count = `${rows.toLocaleString('en')} ${rows === 1 ? 'row' : 'rows'}`;
  if (!complete) return `${count}, not the whole list`;
  return rows > 1 ? `all ${count}` : count;
}
