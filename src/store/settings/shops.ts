import * as z from 'zod/mini';
import { defineRule } from '../policy/rule';
import { secret } from '../secrets';
import { defineSetting } from '../setting';

const caps = z.record(z.string().check(z.regex(/^[A-Z]{3}$/)), z.number().check(z.nonnegative()));

export const refundCapRule = defineRule('refundCap', {
  schema: caps,
  expected: 'amounts by currency code, such as {"USD": 200}',
  fallback: () => ({}),
  meanwhile: 'nothing can be refunded',
});

/** For each currency, the most that one order's refunds may add up to. Only `act_on_page` refunds one that has none. */
export const refundCap = defineSetting('refundCap', caps, {}, refundCapRule.get);

export const SHOP_NAMES = { shopify: 'Shopify', woocommerce: 'WooCommerce', stripe: 'Stripe' } as const;
export type ShopId = keyof typeof SHOP_NAMES;
export const SHOP_IDS = Object.keys(SHOP_NAMES) as ShopId[];

/** What can be changed in an order, besides a refund by amount, whose switch is kept with the shop's keys. */
const CHANGE_NAMES = {
  cancel: 'Cancelling',
  address: 'Address changes',
  items: 'Refunds of items',
  return: 'Returns and exchanges',
  note: 'Notes',
  tracking: 'Tracking numbers',
} as const;
export type ChangeId = keyof typeof CHANGE_NAMES;

/** The changes that each shop's API has. */
export const SHOP_CHANGES: Record<ShopId, ChangeId[]> = {
  shopify: ['cancel', 'address', 'items', 'return', 'note', 'tracking'],
  woocommerce: ['cancel', 'address', 'items', 'note', 'tracking'],
  stripe: ['cancel'],
};

const changesIn = (shop: ShopId) => z.optional(z.array(z.enum(SHOP_CHANGES[shop])));
const changes = z.strictObject({
  shopify: changesIn('shopify'),
  woocommerce: changesIn('woocommerce'),
  stripe: changesIn('stripe'),
});

export const shopChangesRule = defineRule('shopChanges', {
  schema: changes,
  expected: 'lists of changes by shop, such as {"shopify": ["cancel", "address"]}',
  fallback: () => ({}),
  meanwhile: 'none of these changes is allowed',
});

/** The changes that are switched on in each shop. */
export const shopChanges = defineSetting('shopChanges', changes, {}, shopChangesRule.get);

/** "Notes in Shopify". */
export const changeLabel = (shop: ShopId, change: ChangeId): string => `${CHANGE_NAMES[change]} in ${SHOP_NAMES[shop]}`;

type Changes = z.infer<typeof changes>;

export function withChange(all: Changes, shop: ShopId, change: ChangeId, isOn: boolean): Changes {
  return { ...all, [shop]: SHOP_CHANGES[shop].filter((each) => (each === change ? isOn : all[shop]?.includes(each))) };
}

const connection = z.object({
  /** An HTTPS URL with no closing slash. */
  address: z.string(),
  /** Shopify's client ID or WooCommerce's consumer key. Empty where `secret` is a token by itself. */
  client: z.string(),
  secret: z.string(),
  refunds: z.boolean(),
});
export type Connection = z.infer<typeof connection>;
export type Credentials = Omit<Connection, 'refunds'>;

// The address is kept with the secret, so that no changed or imported setting can send it elsewhere.
export async function getConnection(shop: ShopId): Promise<Connection | undefined> {
  const stored = await secret(`shop:${shop}`).get();
  return stored ? z.parse(connection, JSON.parse(stored)) : undefined;
}

export function setConnection(shop: ShopId, value: Connection | undefined): Promise<void> {
  return secret(`shop:${shop}`).set(value ? JSON.stringify(z.parse(connection, value)) : '');
}

/** The address of a shop's API, from what people paste: a name, a domain or any page of its admin. */
export function shopAddress(shop: ShopId, typed: string): string {
  if (shop === 'stripe') return 'https://api.stripe.com';
  const text = typed.trim();
  if (shop === 'shopify') {
    const pattern =
      /^(?:https?:\/\/)?(?:admin\.shopify\.com\/store\/)?([a-z\d][a-z\d-]*)(?:\.myshopify\.com)?(?:[/?#]|$)/;
    const name = pattern.exec(text.toLowerCase())?.[1];
    if (!name) throw new Error('Enter the store’s myshopify.com address, or the address of its admin.');
    return `https://${name}.myshopify.com`;
  }
  const link = text.includes('://') ? text : `https://${text}`;
  const url = /^[^\s*]+$/.test(text) && URL.canParse(link) ? new URL(link) : undefined;
  if (url?.protocol !== 'https:') throw new Error('Enter the shop’s address. It must use https.');
  return url.origin + url.pathname.replace(/\/(wp-admin|wp-json|wp-login\.php)\b.*|\/+$/, '');
}
