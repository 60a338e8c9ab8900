import browser from 'webextension-polyfill';
import * as z from 'zod/mini';
import type { Site } from '../../page/propose/read';
import type { Recipe } from '../../page/recipe/schema';
import type script from '../../page/records/script';
import file from '../../page/records/script?iife';
import { relayTraffic } from '../../page/walk/traffic';
import { pageScript, type Target } from '../../tabs/script';
import { recipesFor } from '../recipes';

export const callRecords = pageScript<typeof script>('records', file);

/** Calls a handler that may walk a list, which must see the requests that it causes. */
export const callWalking: typeof callRecords = (target, ...call) =>
  callRecords({ ...target, prelude: relayTraffic }, ...call);

const texts = z.array(z.string());
export const verdict = z.object({
  rows: z.number(),
  complete: z.boolean(),
  doubts: texts,
  notes: texts,
  nearby: texts,
});

/** A walk gives up well before this, which leaves time to put the page back. */
export const WALK_LIMIT_MS = 150_000;

const STALE =
  'The recipe for this page no longer fits it, so the page was read without it. “Fix this reading” makes a new one.';

/** In the browser's memory only, so that no record of the sites that were read outlasts it. */
const keyOf = ({ tab }: Target): string => `recipe ${tab?.origin}`;

/** The target, with what is known of its site. */
export async function withSite(target: Target): Promise<Target & { context: Site }> {
  const tab = target.tab && (await browser.tabs.get(target.tab.id).catch(() => undefined));
  const [taught, session] = await Promise.all([recipesFor(tab?.url ?? ''), browser.storage.session.get(keyOf(target))]);
  return { ...target, context: { taught, remembered: session[keyOf(target)] as Recipe | undefined } };
}

export function remember(target: Target & { context: Site }, recipe: Recipe | undefined): void {
  if (recipe && JSON.stringify(recipe) !== JSON.stringify(target.context.remembered))
    browser.storage.session.set({ [keyOf(target)]: recipe }).catch(() => {});
}

/** A taught recipe is checked at each use. */
export function staleDoubts({ context }: { context: Site }, frames: { isTaught: boolean }[]): string[] {
  return context.taught?.some(({ kind }) => kind !== 'ticket') && !frames.some(({ isTaught }) => isTaught)
    ? [STALE]
    : [];
}

/** "all 1,204 rows" or, where a doubt says what was missed, "20 rows". */
export function describeRows({ rows, complete }: { rows: number; complete: boolean }): string {
  const count = `${rows.toLocaleString('en')} ${rows === 1 ? 'row' : 'rows'}`;
  if (!complete) return count;
  return rows > 1 ? `all ${count}` : count;
}

/** Those of a result's lists that hold something. */
export function filledLists<Name extends string>(lists: Record<Name, string[]>): Partial<Record<Name, string[]>> {
  return Object.fromEntries(Object.entries<string[]>(lists).filter(([, { length }]) => length > 0)) as never;
}
