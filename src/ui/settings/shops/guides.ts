import type { ShopId } from '../../../store/settings/shops';

/** The labels of a way to sign in. A field with no label is not asked for. */
export interface SignIn {
  name: string;
  client?: string;
  secret: string;
}

interface Guide {
  offers: string;
  steps: string[];
  address?: { label: string; placeholder: string };
  signIns: [SignIn, ...SignIn[]];
}

export const GUIDES: Record<ShopId, Guide> = {
  shopify: {
    offers: 'Orders, stock and refunds.',
    steps: [
      'In Shopify’s Dev Dashboard, create an app in the store’s own organisation.',
      'Give it read_orders, read_products, read_inventory and read_locations. Add write_orders for refunds.',
      'Install it on the store, then copy the client ID and secret from the app’s Settings.',
    ],
    address: { label: 'Store address', placeholder: 'your-store.myshopify.com' },
    signIns: [
      { name: 'Client ID and secret', client: 'Client ID', secret: 'Client secret' },
      { name: 'Access token of an app made before 2026', secret: 'Admin API access token' },
    ],
  },
  woocommerce: {
    offers: 'Orders, stock, subscriptions and refunds.',
    steps: [
      'In WordPress, open WooCommerce → Settings → Advanced → REST API and add a key.',
      'Choose Read, or Read/Write for refunds.',
      'Under Settings → Permalinks, choose anything but Plain.',
    ],
    address: { label: 'Site address', placeholder: 'https://shop.example.com' },
    signIns: [{ name: 'Consumer key and secret', client: 'Consumer key', secret: 'Consumer secret' }],
  },
  stripe: {
    offers: 'Payments, subscriptions and refunds.',
    steps: [
      'In Stripe, open Developers → API keys and create a restricted key.',
      'Let it read Charges and Refunds, PaymentIntents, Customers, Subscriptions and Products.',
      'For refunds, set Charges and Refunds to Write.',
    ],
    signIns: [{ name: 'Restricted key', secret: 'Restricted key' }],
  },
};
