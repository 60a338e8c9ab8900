import Big from 'big.js';
import type { CountryCode } from 'libphonenumber-js';
import { ToolError } from '../../agent/tool';
import type { Fact } from '../../shared/card';
import { sameText } from '../../shared/text';
import type { Connection } from '../../store/settings/shops';
import { formatMoney, sum } from '../money/amounts';
import { factIf, inUtc } from '../output/facts';
import { buyerFacts, type Person, type PersonKey, personOf } from './person';
import {
  allPages,
  type BuyersOrder,
  inWords,
  joined,
  type OrderDetails,
  type OrderRef,
  type Payment,
  payableDecimals,
  quoted,
  refundedFact,
  type Shop,
  type ShopRecord,
} from './shop';
import { askShopify } from './shopify-api';
import * as queries from './shopify-queries';

const NEEDED_SCOPES: Record<string, string> = {
  read_orders: 'order status',
  write_orders: 'refunds and other changes',
  read_customers: 'finding orders by phone',
  read_products: 'stock',
  read_inventory: 'stock',
  read_locations: 'stock',
};

export const orderGid = (id: string): string => `gid://shopify/Order/${id}`;

export const hasFailed = ({ status }: { status: string }): boolean => status === 'FAILURE' || status === 'ERROR';

function buyerOf({ email, phone, billingAddress: billing, shippingAddress: shipping }: queries.Customer): Person {
  return personOf(billing?.name || shipping?.name, email, phone || billing?.phone || shipping?.phone);
}

export function pageOf<Node>(list: { nodes: Node[]; pageInfo: { hasNextPage: boolean; endCursor?: string | null } }): {
  items: Node[];
  next: string | undefined;
} {
  return { items: list.nodes, next: (list.pageInfo.hasNextPage && list.pageInfo.endCursor) || undefined };
}

export class Shopify implements Shop {
  readonly blindSpot = 'Shopify shows only the last 60 days of orders, unless the app has read_all_orders.';

  constructor(private readonly connection: Connection) {}

  private ask<Data>({ query, data }: queries.Operation<Data>, variables: object, signal: AbortSignal): Promise<Data> {
    return askShopify(this.connection, query, variables, data, signal);
  }

  private link(id: string): string {
    return `${this.connection.address}/admin/orders/${id}`;
  }

  private async scopes(signal: AbortSignal): Promise<string[]> {
    const { currentAppInstallation } = await this.ask(queries.SCOPES, {}, signal);
    return currentAppInstallation.accessScopes.flatMap(({ handle }) => [handle, handle.replace('write', 'read')]);
  }

  async check(signal: AbortSignal): Promise<string[]> {
    const held = await this.scopes(signal);
    const missing = Object.entries(NEEDED_SCOPES).filter(([scope]) => !held.includes(scope));
    return missing.map(([scope, use]) => `The app lacks ${scope}, which is needed for ${use}.`);
  }

  async searchOrders(number: string, signal: AbortSignal): Promise<OrderRef[]> {
    const terms = [`name:${quoted(number)}`, `name:${quoted(`#${number}`)}`];
    // The long number in the address of an order's admin page.
    if (/^\d{10,18}$/.test(number)) terms.push(`id:${number}`);
    const found = await allPages(async (after?: string) =>
      pageOf((await this.ask(queries.SEARCH_ORDERS, { search: terms.join(' OR '), after }, signal)).orders),
    );
    return found.map(({ legacyResourceId: id, name }) => ({ id, number: name, alias: id }));
  }

  private async buyersOrders(search: string, signal: AbortSignal): Promise<BuyersOrder[]> {
    const found = await allPages(async (after?: string) =>
      pageOf((await this.ask(queries.SEARCH_BUYERS, { search, after }, signal)).orders),
    );
    return found.map((order) => ({
      id: order.legacyResourceId,
      number: order.name,
      buyer: buyerOf(order),
      placedAt: Date.parse(order.createdAt),
    }));
  }

  /** Orders have no filter for phones. Customers have one, which takes a number with its country code. */
  private async ordersByPhone(typed: string, signal: AbortSignal): Promise<BuyersOrder[]> {
    const { parsePhoneNumberFromString }: typeof import('libphonenumber-js') = require('libphonenumber-js/min');
    const { countryCodeV2: home } = (await this.ask(queries.COUNTRY, {}, signal)).shop.shopAddress;
    const phone = parsePhoneNumberFromString(typed.replace(/^00/, '+'), (home ?? undefined) as CountryCode)?.number;
    if (!phone) throw new ToolError('It needs this phone number with its country code.');
    const { customers } = await this.ask(queries.SEARCH_CUSTOMERS, { search: `phone:${quoted(phone)}` }, signal);
    const owner = customers.nodes.find(({ defaultPhoneNumber }) => defaultPhoneNumber?.phoneNumber === phone);
    const found = owner ? await this.buyersOrders(`customer_id:${owner.legacyResourceId}`, signal) : [];
    return found.map((order) => ({ ...order, buyer: { ...order.buyer, phone } }));
  }

  async searchByBuyer(key: PersonKey, value: string, signal: AbortSignal): Promise<BuyersOrder[]> {
    if (key === 'phone') return this.ordersByPhone(value, signal);
    const search =
      key === 'email'
        ? `email:${quoted(value)}`
        : value
            .split(/[\s,]+/)
            .map(quoted)
            .join(' ');
    const found = await this.buyersOrders(search, signal);
    if (found.length === 0 || found.some(({ buyer }) => buyer[key])) return found;
    throw new ToolError(`It gives this app no customer’s ${key}, so its matches cannot be checked.`);
  }

  async buyerGaps(key: PersonKey, signal: AbortSignal): Promise<string[]> {
    return [
      ...((await this.scopes(signal)).includes('read_all_orders') ? [] : [this.blindSpot]),
      ...(key === 'phone' ? ['Shopify searches the phone on a customer’s profile, not those in addresses.'] : []),
    ];
  }

  async describeOrder(id: string, signal: AbortSignal): Promise<OrderDetails> {
    const { order } = await this.ask(queries.ORDER, { id: orderGid(id) }, signal);
    const { amount, currencyCode } = order.totalPriceSet;
    const current = order.currentTotalPriceSet.amount;
    // `quantity` and the total still count what was later removed or refunded.
    const items = order.lineItems.nodes.map(({ name, quantity, currentQuantity }) => {
      const gone = quantity - currentQuantity;
      return `${quantity} × ${name}${gone > 0 ? ` (${gone} removed or refunded)` : ''}`;
    });
    // A cancelled shipment keeps its tracking number, which no parcel carries.
    const sent = order.fulfillments.filter(({ status }) => status !== 'CANCELLED');
    const shipments = sent.flatMap(({ displayStatus, estimatedDeliveryAt, trackingInfo }): Fact[] => [
      ...factIf(
        'Shipment',
        joined(
          displayStatus && inWords(displayStatus),
          estimatedDeliveryAt && `expected ${inUtc(estimatedDeliveryAt)}`,
        ),
      ),
      ...trackingInfo.flatMap(({ company, number, url }) =>
        factIf('Tracking', number ?? url, { note: company ?? undefined, href: url ?? undefined }),
      ),
    ]);
    return {
      href: this.link(id),
      buyer: buyerOf(order),
      facts: [
        { label: 'Status', value: order.cancelledAt ? 'Cancelled' : inWords(order.displayFulfillmentStatus) },
        ...factIf('Payment', inWords(order.displayFinancialStatus ?? '')),
        ...factIf('Placed', inUtc(order.createdAt)),
        ...buyerFacts(buyerOf(order)),
        ...factIf('Shipping address', joined(order.shippingAddress?.name, ...(order.shippingAddress?.formatted ?? []))),
        { label: 'Total', value: formatMoney(amount, currencyCode) },
        ...factIf('Total after changes', new Big(current).eq(amount) ? undefined : formatMoney(current, currencyCode)),
        ...refundedFact(new Big(order.totalRefundedSet.amount), currencyCode),
        ...factIf('Items', joined(...items, order.lineItems.pageInfo.hasNextPage && 'and more')),
        ...shipments,
      ],
    };
  }

  async findStock(sku: string, signal: AbortSignal): Promise<ShopRecord[]> {
    const found = await allPages(async (after?: string) =>
      pageOf(
        (await this.ask(queries.SEARCH_VARIANTS, { search: `sku:${quoted(sku)}`, after }, signal)).productVariants,
      ),
    );
    const records: ShopRecord[] = [];
    for (const { id } of found.filter((variant) => sameText(variant.sku ?? '', sku))) {
      const { productVariant: variant } = await this.ask(queries.STOCK, { id }, signal);
      const { tracked, inventoryLevels: levels } = variant.inventoryItem;
      const places = levels.nodes.map(
        ({ location, quantities }) => `${location.name}: ${quantities[0]?.quantity ?? '?'}`,
      );
      const counted = [
        { label: 'Available', value: String(variant.inventoryQuantity ?? 'No data') },
        ...factIf('By location', joined(...places, levels.pageInfo.hasNextPage && 'and more')),
        { label: 'Backorders', value: variant.inventoryPolicy === 'CONTINUE' ? 'Allowed' : 'Not allowed' },
      ];
      records.push({
        title: variant.displayName,
        facts: tracked ? counted : [{ label: 'Available', value: 'Not tracked' }],
      });
    }
    return records;
  }

  async getPayment(orderId: string, signal: AbortSignal): Promise<Payment> {
    const { order } = await this.ask(queries.PAYMENT, { id: orderGid(orderId) }, signal);
    const paid = order.transactions.filter(
      ({ kind, status }) => ['SALE', 'CAPTURE'].includes(kind) && status === 'SUCCESS',
    );
    const refunds = order.transactions.filter(
      (transaction) => transaction.kind === 'REFUND' && !hasFailed(transaction),
    );
    const sources = (order.suggestedRefund?.suggestedTransactions ?? []).flatMap((suggested) => {
      const { gateway, parentTransaction: parent, maximumRefundableSet: most } = suggested;
      // A refund of cash or a bank transfer would be marked as paid with no money moving.
      if (!gateway || !parent || !most || parent.manualPaymentGateway) return [];
      const label = `${suggested.formattedGateway ?? gateway} ${suggested.accountNumber ?? ''}`.trim();
      return [{ id: parent.id, gateway, label, amount: most.amount }];
    });
    return {
      currency: order.presentmentCurrencyCode,
      decimals: payableDecimals(order.presentmentCurrencyCode),
      paid: sum(paid.map(({ amountSet }) => amountSet.amount)),
      refunded: sum(refunds.map(({ amountSet }) => amountSet.amount)),
      sources,
    };
  }
}
