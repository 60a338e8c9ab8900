import browser from 'webextension-polyfill';
import * as z from 'zod/mini';
import { ToolError } from '../../agent/tool';
import type { Order } from '../../shared/card';
import { requireTab } from '../../tabs/access';
import { callWalking, withSite } from './records';

const LOAD_MS = 15_000;

async function openInTab(tabId: number, url: string): Promise<void> {
  const loaded = Promise.withResolvers<void>();
  const onUpdated = (id: number, { status }: { status?: string }): void => {
    if (id === tabId && status === 'complete') loaded.resolve();
  };
  const timer = setTimeout(loaded.resolve, LOAD_MS);
  browser.tabs.onUpdated.addListener(onUpdated);
  try {
    await browser.tabs.update(tabId, { url });
    await loaded.promise;
  } finally {
    clearTimeout(timer);
    browser.tabs.onUpdated.removeListener(onUpdated);
  }
}

/** Brings an order into view and highlights it. Where the server pages, this opens the page that holds it. */
export async function showInTab({ tab, query }: NonNullable<Order['place']>): Promise<void> {
  const shown = z.object({ isShown: z.boolean(), url: z.optional(z.string()) });
  await requireTab(tab);
  await browser.tabs.update(tab.id, { active: true });
  let frames = await callWalking(await withSite({ tab }), 'show', query, shown);
  const url = frames.find(({ frameId }) => frameId === 0)?.value.url;
  if (url && URL.parse(url)?.origin === tab.origin) {
    await openInTab(tab.id, url);
    frames = await callWalking(await withSite({ tab }), 'show', query, shown);
  }
  if (frames.some(({ value }) => value.isShown)) return;
  throw new ToolError(
    frames.some(({ value }) => value.url)
      ? `${query} is on another page of the list.`
      : `${query} is no longer on that page.`,
  );
}
