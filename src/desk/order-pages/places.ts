import type { BoundTab } from '../../shared/card';
import { hasGrant } from '../../store/grants';
import { type OrderPage, orderPages } from '../../store/settings/order-pages';
import type { TabLookup } from '../orders/lookup';
import { openTabOf } from './site-tabs';
import { credited } from './visit';

/** An order page, with the user's tab on it. */
export interface Place {
  page: OrderPage;
  isAllowed: boolean;
  tab?: BoundTab;
}

export async function placesFor(current: BoundTab | undefined): Promise<Place[]> {
  const places = (await orderPages.get()).map(async (page) => {
    const [isAllowed, tab] = await Promise.all([hasGrant([page.url]), openTabOf(page, current)]);
    return isAllowed || (tab && tab.id === current?.id) ? { page, isAllowed, tab } : { page, isAllowed };
  });
  return Promise.all(places);
}

export function unread(why: Partial<TabLookup>): TabLookup {
  return {
    orders: [],
    count: 0,
    searched: { rows: 0, complete: false },
    doubts: [],
    notes: [],
    nearby: [],
    grants: [],
    ...why,
  };
}

export const nameOf = ({ name, url }: OrderPage): string => `“${name}” (${new URL(url).host})`;

export function about(page: OrderPage, lookup: TabLookup): TabLookup {
  const named = (text: string): string => `${nameOf(page)}: ${text}`;
  return { ...lookup, doubts: lookup.doubts.map(named), notes: lookup.notes.map(named) };
}

/** The current tab's part. One that cannot be read, or has no records, is not where the orders were expected. */
export function ownPart(own: TabLookup | undefined, tab: BoundTab | undefined): TabLookup[] {
  if (!own || (own.count === 0 && own.searched.rows === 0 && own.grants.length === 0)) return [];
  return [credited(own, tab?.title || 'the current tab', undefined)];
}
