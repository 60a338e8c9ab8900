import { ToolError } from '../../agent/tool';
import { messageOf } from '../../shared/text';
import { type Connection, getConnection, SHOP_IDS, SHOP_NAMES, type ShopId } from '../../store/settings/shops';
import type { Changers } from './changes/change';
import { shopifyChangers } from './changes/shopify';
import { stripeChangers } from './changes/stripe';
import { wooChangers } from './changes/woocommerce';
import type { Shop } from './shop';
import { Shopify } from './shopify';
import { Stripe } from './stripe';
import { WooCommerce } from './woocommerce';

const CLIENTS: Record<ShopId, new (connection: Connection) => Shop> = {
  shopify: Shopify,
  woocommerce: WooCommerce,
  stripe: Stripe,
};

const CHANGERS: Record<ShopId, (connection: Connection) => Changers> = {
  shopify: shopifyChangers,
  woocommerce: wooChangers,
  stripe: stripeChangers,
};

/** Shorter than a tool's limit, so that one silent shop does not cost the others' answers. */
const SHOP_TIME_LIMIT_MS = 25_000;

export interface ConnectedShop {
  id: ShopId;
  name: string;
  address: string;
  refunds: boolean;
  api: Shop;
  changers: Changers;
}

export function openShop(id: ShopId, connection: Connection): ConnectedShop {
  const { address, refunds } = connection;
  return {
    id,
    name: SHOP_NAMES[id],
    address,
    refunds,
    api: new CLIENTS[id](connection),
    changers: CHANGERS[id](connection),
  };
}

export async function connectedShops(): Promise<ConnectedShop[]> {
  const shops = SHOP_IDS.map(async (id) => {
    const connection = await getConnection(id);
    return connection ? [openShop(id, connection)] : [];
  });
  return (await Promise.all(shops)).flat();
}

export interface Answers<Item> {
  found: { shop: ConnectedShop; item: Item }[];
  searched: ConnectedShop[];
  /** One sentence for each shop that could not be searched. */
  failures: string[];
  grants: string[];
}

/** Asks the shops at once. It throws only if none of them answers. */
export async function askShops<Item>(
  shops: ConnectedShop[],
  question: (api: Shop, signal: AbortSignal) => Promise<Item[]> | undefined,
  signal: AbortSignal,
): Promise<Answers<Item>> {
  const limited = AbortSignal.any([signal, AbortSignal.timeout(SHOP_TIME_LIMIT_MS)]);
  const replies = shops.map(async (shop) => {
    try {
      return { shop, items: await question(shop.api, limited) };
    } catch (error) {
      signal.throwIfAborted();
      return { shop, error };
    }
  });
  const answers: Answers<Item> = { found: [], searched: [], failures: [], grants: [] };
  for (const { shop, items, error } of await Promise.all(replies)) {
    if (items) answers.searched.push(shop);
    answers.found.push(...(items ?? []).map((item) => ({ shop, item })));
    if (error) answers.failures.push(`${shop.name} was not searched. ${messageOf(error)}`);
    if (error instanceof ToolError) answers.grants.push(...error.grants);
  }
  if (answers.searched.length) return answers;
  throw new ToolError(
    answers.failures.join(' ') || 'No shop that can answer this is connected in Settings.',
    answers.grants,
  );
}

export const anyOf = (words: string[]): string => new Intl.ListFormat('en', { type: 'disjunction' }).format(words);

export const namesOf = (shops: ConnectedShop[]): string => anyOf(shops.map(({ name }) => name));
