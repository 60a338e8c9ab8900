// Table questions, on the current tab or on an order page.

import { type ToolContext, ToolError } from '../../agent/tool';
import { fold } from '../../page/lexicon/fold';
import type { TableRequest } from '../../page/records/table';
import { messageOf } from '../../shared/text';
import { NoListError, queryTab, type TabAnswer } from '../orders/table';
import { canReopen } from './address';
import { inspectTab } from './in-tab';
import { nameOf, type Place, placesFor } from './places';
import { SiteTabs } from './site-tabs';
import { SignedOutError, type SpareTabs } from './spare-tab';
import { EXPIRED, MAY_GROW, NOTHING_DRAWN } from './visit';

type Answer = TabAnswer & { from?: string };

function choose(places: Place[], name: string): Place {
  const labelOf = ({ page }: Place): string => `${page.name} (${page.url.replace(/^https?:\/\//, '')})`;
  const fitting = places.filter((place) => fold(labelOf(place)).includes(fold(name)));
  const [only, other] = places.length === 1 ? places : fitting;
  if (only && !other) return only;
  if (places.length === 0)
    throw new ToolError('No order page is saved.').advise('Leave order_page out to query this page.');
  throw new ToolError('It is not clear which order page is meant.').advise(
    `Give order_page as one of: ${places.map(labelOf).join('; ')}.`,
  );
}

async function queryPlace(
  place: Place,
  request: TableRequest,
  context: ToolContext,
  spare: SpareTabs,
): Promise<Answer> {
  const { page, isAllowed, tab: open } = place;
  const failure = (why: string, grants?: string[]): Error =>
    new ToolError(`The order page ${nameOf(page)} was not read. ${why}`, grants);
  if (!isAllowed) throw failure('Tabclerk no longer has access to its site.', [new URL(page.url).origin]);
  // The user's tab on it may be filtered, or hours old.
  const { tab, hasOrders } =
    open && !canReopen(page.url)
      ? { tab: open, hasOrders: true }
      : await new SiteTabs(page, spare, context.signal, context.tab).copy().catch((error) => {
          throw failure(error instanceof SignedOutError ? EXPIRED : messageOf(error));
        });
  if (!hasOrders) throw failure(NOTHING_DRAWN);
  const target = { ...context, tab };
  const answer = { ...(await queryTab(target, request)), from: page.name };
  if (!answer.searched.complete || !(await inspectTab(target)).mayGrow) return answer;
  return { ...answer, searched: { ...answer.searched, complete: false }, doubts: [...answer.doubts, MAY_GROW] };
}

/** Asks the order page that is named. With no name it asks the current tab, unless that has no list. */
export async function queryAnywhere(
  context: ToolContext,
  request: TableRequest,
  name: string | undefined,
  spare: SpareTabs,
): Promise<Answer> {
  if (name !== undefined) return queryPlace(choose(await placesFor(context.tab), name), request, context, spare);
  try {
    return await queryTab(context, request);
  } catch (error) {
    const hasNoList = !context.tab?.origin || (error instanceof NoListError && error.grants.length === 0);
    const places = hasNoList ? await placesFor(context.tab) : [];
    if (places.length === 0) throw error;
    return queryPlace(choose(places, ''), request, context, spare);
  }
}
