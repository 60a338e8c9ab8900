import * as z from 'zod/mini';
import type script from '../page/order-page/script';
import type { Inspection } from '../page/order-page/script';
import file from '../page/order-page/script?iife';
import { withSite } from './records';
import { pageScript, type Target } from './script';

const callOrderPage = pageScript<typeof script>('orderPage', file);

const inspection = z.object({
  status: z.number(),
  rows: z.number(),
  asksForPassword: z.boolean(),
  mayGrow: z.boolean(),
  search: z.optional(z.object({ url: z.url(), field: z.string() })),
});

/** What a tab holds in all its frames. The status and the search form are the top frame's. */
export async function inspectTab(target: Target): Promise<Inspection> {
  const frames = (await callOrderPage(await withSite(target), 'inspect', undefined, inspection)).map(
    ({ value }) => value,
  );
  const rows = frames.reduce((sum, frame) => sum + frame.rows, 0);
  return {
    ...(frames[0] as Inspection),
    rows,
    mayGrow: frames.some(({ mayGrow }) => mayGrow),
    asksForPassword: rows === 0 && frames.some(({ asksForPassword }) => asksForPassword),
  };
}
