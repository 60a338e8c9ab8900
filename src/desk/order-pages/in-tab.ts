import * as z from 'zod/mini';
import type { Offer } from '../../page/order-page/offer';
import type { Reading, Request } from '../../page/order-page/reading';
import type script from '../../page/order-page/script';
import type { Inspection } from '../../page/order-page/script';
import file from '../../page/order-page/script?iife';
import { recipe } from '../../page/recipe/schema';
import { pageScript, type Target } from '../../tabs/script';
import { lookup } from '../orders/lookup';
import { withSite } from '../orders/records';
import { recipesFor } from '../recipes';

const callOrderPage = pageScript<typeof script>('orderPage', file);

const inspection = z.object({
  status: z.number(),
  rows: z.number(),
  asksForPassword: z.boolean(),
  asksToSignIn: z.boolean(),
  mayGrow: z.boolean(),
});

const text = z.optional(z.string());
const offer = z.object({
  url: z.url(),
  samples: z.array(
    z.object({ number: z.string(), serial: z.string(), email: text, name: text, text: z.string(), link: text }),
  ),
  fields: z.array(z.object({ url: z.url(), field: z.string(), kinds: z.array(z.enum(['number', 'email', 'name'])) })),
  hasSearchBox: z.boolean(),
  showsTracking: z.boolean(),
  recipe: z.catch(z.optional(recipe), undefined),
});

const reading = z.object({
  status: z.number(),
  url: z.url(),
  isSignIn: z.boolean(),
  lookup: z.optional(lookup),
  isSound: z.boolean(),
  mayHold: z.boolean(),
  hasMore: z.boolean(),
  next: text,
});

function inTopFrame<Value>(results: { value: Value }[]): Value {
  return (results[0] as { value: Value }).value;
}

export async function offerOf(target: Target): Promise<Offer> {
  return inTopFrame(await callOrderPage({ ...(await withSite(target)), frameId: 0 }, 'offer', undefined, offer));
}

/** Reads the tab's page, or another of its site, which it fetches without moving. */
export async function readThrough(target: Target, request: Request): Promise<Reading> {
  const context = request.url ? { taught: await recipesFor(request.url) } : (await withSite(target)).context;
  return inTopFrame(await callOrderPage({ ...target, context, frameId: 0 }, 'read', request, reading));
}

export async function typeInSearch(target: Target, term: string): Promise<boolean> {
  return inTopFrame(await callOrderPage({ ...(await withSite(target)), frameId: 0 }, 'type', term, z.boolean()));
}

export async function followLink(target: Target, url: string): Promise<boolean> {
  return inTopFrame(await callOrderPage({ ...target, frameId: 0 }, 'follow', url, z.boolean()));
}

export async function isSearchAnswered(target: Target): Promise<boolean> {
  return inTopFrame(await callOrderPage({ ...target, frameId: 0 }, 'isAnswered', undefined, z.boolean()));
}

/** What a tab holds in all its frames. The status is the top frame's. */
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
