import { mockShopify } from './shopify';
import { mockStripe } from './stripe';
import { mockWooCommerce } from './woocommerce';

export { mockShopify, mockStripe, mockWooCommerce };

export const SHOP_MOCKS = { Shopify: mockShopify, WooCommerce: mockWooCommerce, Stripe: mockStripe };

export type ShopMock = ReturnType<(typeof SHOP_MOCKS)[keyof typeof SHOP_MOCKS]>;
