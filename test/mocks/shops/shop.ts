import Big from 'big.js';

interface OrderSeed {
  number: string;
  total?: string;
  currency?: string;
  name?: string;
  email?: string;
  phone?: string;
  placed?: string;
  /** Stripe: paid with no saved customer. */
  guest?: boolean;
  tracking?: string;
  /** Shipped with no tracking number. */
  shipped?: boolean;
  /** Each `total` is for the whole line, before its `tax`. */
  items?: { name: string; sku: string; quantity: number; total: string; tax: string }[];
  unpaid?: boolean;
  /** Paid in cash or by bank transfer, so that no gateway can send money back. */
  manual?: boolean;
  /** Stripe: an attempt that the bank refused. */
  declined?: boolean;
  /** Stripe: less than the total was captured. */
  captured?: string;
  /** Stripe: what Adaptive Pricing charged the customer. */
  inYen?: number;
  /** Shopify: an edit took an item of this price off the order. */
  removed?: string;
  /** Shopify: the tracking number of a shipment that was cancelled. */
  cancelledTracking?: string;
  /** Shopify: this much of the total was paid by gift card. */
  giftCard?: string;
  /** Shopify: placed more than 60 days ago. */
  old?: boolean;
  /** WooCommerce: the post id, where an extension has renumbered the order. */
  id?: number;
}

interface SubscriptionSeed {
  email: string;
  plan: string;
  status: string;
  /** This and the rest are Stripe's. */
  endsWithPeriod?: boolean;
  currency?: string;
  quantity?: number;
  metered?: boolean;
  price?: object;
}

const ADDRESS = {
  first: 'Maya',
  last: 'Okafor',
  company: 'Okafor Ltd',
  line1: '12 Mill Road',
  line2: 'Unit 4',
  city: 'Portland',
  region: 'OR',
  postcode: '97201',
  country: 'US',
  phone: '',
};

/** An address under another set of names for its parts, and back. */
export const addressAs = (names: string[], address) =>
  Object.fromEntries(Object.keys(ADDRESS).map((part, index) => [names[index], address[part]]));
export const addressFrom = (names: string[], fields, old = {}) =>
  Object.fromEntries(Object.keys(ADDRESS).map((part, index) => [part, fields[names[index]] ?? old[part] ?? '']));

type Answer = Response | Promise<Response>;

export const total = (amounts: string[]) => amounts.reduce((sum, amount) => sum.plus(amount), new Big(0));

/** What the three shops' mocks share: their data, the money that really moved, and ways to go wrong. */
export function shopState() {
  const shop = {
    orders: [],
    products: [] as { sku: string; name: string; quantity: number | null }[],
    subscriptions: [] as SubscriptionSeed[],
    /** Money sent, or on its way, to customers. */
    payouts: [] as { order: string; amount: string; currency: string }[],
    /** Requests to change something that arrived, whatever became of them. */
    writeRequests: 0,
    /** What the payment gateway makes of refunds. */
    gateway: 'succeeded' as 'succeeded' | 'pending' | 'failed',
    /** Awaited while the gateway works on a refund. */
    duringRefund: async (): Promise<unknown> => undefined,
    /** Each answers one coming request to change something. `proceed` lets the shop handle it, and may be called twice. */
    interceptors: [] as ((proceed: () => Promise<Response>) => Answer)[],
    /** How many coming requests are throttled. */
    throttled: 0,
    /** Units put back in stock, by SKU. */
    restocked: {} as Record<string, number>,
    restock(sku: string, quantity: number) {
      shop.restocked[sku] = (shop.restocked[sku] ?? 0) + quantity;
    },
    readOnly: false,
    /** Idempotency keys or nonces. Clear it to let them expire. */
    keys: new Map(),
    addOrder(seed: OrderSeed) {
      const defaults = {
        total: '148.00',
        currency: 'USD',
        name: 'Maya Okafor',
        email: 'maya@example.com',
        placed: '2026-12-18T09:30:00Z',
      };
      const items = seed.items ?? [{ name: 'Linen apron', sku: 'APRON-M', quantity: 2, total: '120.00', tax: '24.00' }];
      const order = {
        ...defaults,
        serial: shop.orders.length + 1,
        refunds: [],
        notes: [] as string[],
        returns: [],
        cancelled: false,
        address: { ...ADDRESS },
        ...seed,
        items: items.map((item, index) => ({ ...item, id: 300 + index, refunded: 0, returned: 0 })),
      };
      shop.orders.push(order);
      return order;
    },
    /** A refund made in the shop's own admin. */
    refundByHand(number: string, amount: string) {
      const { refunds } = shop.orders.find((order) => order.number === number);
      refunds.push({ id: 500 + refunds.length, amount, status: 'succeeded' });
    },
    refunded: (order) => total(order.refunds.filter(({ status }) => status !== 'failed').map(({ amount }) => amount)),
    async payOut(order, amount: string) {
      await shop.duringRefund();
      if (shop.gateway !== 'failed') {
        shop.payouts.push({ order: order.number, amount: new Big(amount).toFixed(), currency: order.currency });
      }
      return shop.gateway;
    },
    receiveWrite(request: Request, answer: (request: Request) => Promise<Response>): Answer {
      shop.writeRequests++;
      const proceed = () => answer(request.clone());
      return shop.interceptors.shift()?.(proceed) ?? proceed();
    },
    isThrottled: () => shop.throttled > 0 && shop.throttled-- > 0,
  };
  return shop;
}
