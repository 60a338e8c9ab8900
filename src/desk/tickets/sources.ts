// The saved sites and connected shops, searched with no tab of the user's moving.

import { ToolError } from '../../agent/tool';
import { connectedShops } from '../../services/shops/connected';
import { ordersNumbered, ordersOfPerson, type ShopOrders } from '../../services/shops/orders';
import type { PersonKey } from '../../services/shops/person';
import { messageOf } from '../../shared/text';
import { isToolAllowed } from '../../store/policy/tools';
import { searchPlace } from '../order-pages/lookup';
import { mergeLookups } from '../order-pages/merge';
import { type Place, placesFor, unread } from '../order-pages/places';
import { SiteTabs } from '../order-pages/site-tabs';
import { type SpareTabs, withSpareTabs } from '../order-pages/spare-tab';
import { couldBeNumberOf } from '../order-pages/terms';
import type { TabLookup } from '../orders/lookup';

/** Few sites search by phone or name, and reading a long list instead must not hold up the draft. */
const LAST_RESORT_MS = 6000;

export interface Sources {
  isEmpty: boolean;
  spare: SpareTabs;
  /** What could not be searched is among the doubts. */
  search(by: PersonKey | 'number', value: string, signal: AbortSignal): Promise<TabLookup>;
}

async function inShops(search: Promise<ShopOrders>): Promise<TabLookup> {
  try {
    const { found, complete, notes, grants } = await search;
    const orders = found.map(({ order }) => order);
    return unread({
      orders,
      count: orders.length,
      searched: { rows: 0, complete },
      doubts: complete ? [] : notes,
      grants,
    });
  } catch (error) {
    return unread({ doubts: [messageOf(error)], grants: error instanceof ToolError ? error.grants : [] });
  }
}

/** A ticket is full of numbers, and a site that knows the form of its own is not asked for the others. */
const mayHave = ({ page: { site } }: Place, number: string): boolean => !site || couldBeNumberOf(site, number);

export function withSources<Result>(stop: AbortSignal, work: (sources: Sources) => Promise<Result>): Promise<Result> {
  return withSpareTabs(stop, async (spare) => {
    const places = (await isToolAllowed('lookup_order_on_page')) ? await placesFor(undefined) : [];
    const hasShops = (await isToolAllowed('get_order_status')) && (await connectedShops()).length > 0;
    const sites = places.map((place) => ({ place, shared: new SiteTabs(place.page, spare, stop) }));
    return work({
      isEmpty: places.length === 0 && !hasShops,
      spare,
      async search(by, value, signal) {
        const soon = AbortSignal.any([signal, AbortSignal.timeout(LAST_RESORT_MS)]);
        const inSites = sites
          .filter(({ place }) => by !== 'number' || mayHave(place, value))
          .map(({ place, shared }) => {
            const tabs = by === 'number' || by === 'email' ? shared : new SiteTabs(place.page, spare, soon);
            return searchPlace(place, tabs, value, unread({}));
          });
        const askShops = (): Promise<ShopOrders> =>
          by === 'number' ? ordersNumbered(value, signal) : ordersOfPerson({ [by]: value }, signal);
        return mergeLookups(await Promise.all([...inSites, ...(hasShops ? [inShops(askShops())] : [])]));
      },
    });
  });
}
