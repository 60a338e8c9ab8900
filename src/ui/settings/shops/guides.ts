import type { ChangeId, ShopId } from '../../../store/settings/shops';

/** The labels of a way to sign in. A field with no label is not asked for. */
export interface SignIn {
  name: string;
  client?: string;
  secret: string;
}

interface Guide {
  offers: string;
  steps: string[];
  /** Where a change needs or does something else in this shop. */
  changeHints: Partial<Record<ChangeId, string>>;
  address?: { label: string; placeholder: string };
  signIns: [SignIn, ...SignIn[]];
}

export const GUIDES: Record<ShopId, Guide> = {
  shopify: {
    offers: 'Orders, stock, refunds, returns and other changes.',
    changeHints: {
      return: 'For items that have shipped. No money moves. The app needs write_returns.',
      tracking: 'It can mark an order as shipped. The app needs write_merchant_managed_fulfillment_orders.',
    },
    steps: [
      'In Shopify’s Dev Dashboard, create an app in the store’s own organisation.',
      'Give it read_orders, read_customers, read_products, read_inventory and read_locations. Add write_orders for refunds and other changes.',
      'Install it on the store, then copy the client ID and secret from the app’s Settings.',
    ],
    address: { label: 'Store address', placeholder: 'your-store.myshopify.com' },
    signIns: [
      { name: 'Client ID and secret', client: 'Client ID', secret: 'Client secret' },
      { name: 'Access token of an app made before 2026', secret: 'Admin API access token' },
    ],
  },
  woocommerce: {
    offers: 'Orders, stock, subscriptions, refunds and other changes.',
    changeHints: { tracking: 'The site needs the Shipment Tracking extension.' },
    steps: [
      'In WordPress, open WooCommerce → Settings → Advanced → REST API and add a key.',
      'Choose Read, or Read/Write for refunds and other changes.',
      'Under Settings → Permalinks, choose anything but Plain.',
    ],
    address: { label: 'Site address', placeholder: 'https://shop.example.com' },
    signIns: [{ name: 'Consumer key and secret', client: 'Consumer key', secret: 'Consumer secret' }],
  },
  stripe: {
    offers: 'Payments, subscriptions and refunds.',
    changeHints: { cancel: 'Releases a payment that was not captured. The key needs Write on PaymentIntents.' },
    steps: [
      'In Stripe, open Developers → API keys and create a restricted key.',
      'Let it read Charges and Refunds, PaymentIntents, Customers, Subscriptions and Products.',
      'For refunds, set Charges and Refunds to Write.',
    ],
    signIns: [{ name: 'Restricted key', secret: 'Restricted key' }],
  },
};
