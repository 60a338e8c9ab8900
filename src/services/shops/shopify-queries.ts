import * as z from 'zod/mini';
import { PAGE_SIZE } from './shop';

/** A query beside the shape of its answer. */
export interface Operation<Data> {
  query: string;
  data: z.ZodMiniType<Data>;
}

export const operation = <Data>(query: string, data: z.ZodMiniType<Data>): Operation<Data> => ({ query, data });

export const text = z.nullish(z.string());
export const nodes = <Node extends z.ZodMiniType>(node: Node) => ({ nodes: z.array(node) });
export const pageInfo = z.object({ hasNextPage: z.boolean(), endCursor: text });
export const PAGE_INFO = 'pageInfo { hasNextPage endCursor }';

// Presentment money is what the customer paid in, and the only currency that a refund may use.
export const MONEY = '{ presentmentMoney { amount currencyCode } }';
export const money = z.pipe(
  z.object({ presentmentMoney: z.object({ amount: z.string(), currencyCode: z.string() }) }),
  z.transform(({ presentmentMoney }) => presentmentMoney),
);

const CUSTOMER = 'email phone billingAddress { name phone } shippingAddress { name phone formatted }';
const contact = { name: text, phone: text };
const customer = {
  email: text,
  phone: text,
  billingAddress: z.nullish(z.object(contact)),
  shippingAddress: z.nullish(z.object({ ...contact, formatted: z.array(z.string()) })),
};
export type Customer = z.infer<z.ZodMiniObject<typeof customer>>;

export const SCOPES = operation(
  '{ currentAppInstallation { accessScopes { handle } } }',
  z.object({ currentAppInstallation: z.object({ accessScopes: z.array(z.object({ handle: z.string() })) }) }),
);

export const SEARCH_ORDERS = operation(
  `query ($search: String!, $after: String) {
    orders(first: ${PAGE_SIZE}, query: $search, after: $after) { nodes { legacyResourceId name } ${PAGE_INFO} }
  }`,
  z.object({ orders: z.object({ ...nodes(z.object({ legacyResourceId: z.string(), name: z.string() })), pageInfo }) }),
);

export const SEARCH_BUYERS = operation(
  `query ($search: String!, $after: String) {
    orders(first: ${PAGE_SIZE}, query: $search, after: $after) {
      nodes { legacyResourceId name createdAt ${CUSTOMER} } ${PAGE_INFO}
    }
  }`,
  z.object({
    orders: z.object({
      ...nodes(z.object({ legacyResourceId: z.string(), name: z.string(), createdAt: z.string(), ...customer })),
      pageInfo,
    }),
  }),
);

export const COUNTRY = operation(
  '{ shop { shopAddress { countryCodeV2 } } }',
  z.object({ shop: z.object({ shopAddress: z.object({ countryCodeV2: text }) }) }),
);

export const SEARCH_CUSTOMERS = operation(
  `query ($search: String!) {
    customers(first: 10, query: $search) { nodes { legacyResourceId defaultPhoneNumber { phoneNumber } } }
  }`,
  z.object({
    customers: z.object(
      nodes(
        z.object({
          legacyResourceId: z.string(),
          defaultPhoneNumber: z.nullish(z.object({ phoneNumber: z.string() })),
        }),
      ),
    ),
  }),
);

export const ORDER = operation(
  `query ($id: ID!) {
    order(id: $id) {
      ${CUSTOMER} createdAt cancelledAt displayFinancialStatus displayFulfillmentStatus
      totalPriceSet ${MONEY} currentTotalPriceSet ${MONEY} totalRefundedSet ${MONEY}
      lineItems(first: 50) { nodes { name quantity currentQuantity } ${PAGE_INFO} }
      fulfillments { status displayStatus estimatedDeliveryAt trackingInfo { company number url } }
    }
  }`,
  z.object({
    order: z.object({
      ...customer,
      createdAt: z.string(),
      cancelledAt: text,
      displayFinancialStatus: text,
      displayFulfillmentStatus: z.string(),
      totalPriceSet: money,
      currentTotalPriceSet: money,
      totalRefundedSet: money,
      lineItems: z.object({
        ...nodes(z.object({ name: z.string(), quantity: z.number(), currentQuantity: z.number() })),
        pageInfo,
      }),
      fulfillments: z.array(
        z.object({
          status: z.string(),
          displayStatus: text,
          estimatedDeliveryAt: text,
          trackingInfo: z.array(z.object({ company: text, number: text, url: text })),
        }),
      ),
    }),
  }),
);

export const SEARCH_VARIANTS = operation(
  `query ($search: String!, $after: String) {
    productVariants(first: ${PAGE_SIZE}, query: $search, after: $after) { nodes { id sku } ${PAGE_INFO} }
  }`,
  z.object({ productVariants: z.object({ ...nodes(z.object({ id: z.string(), sku: text })), pageInfo }) }),
);

export const STOCK = operation(
  `query ($id: ID!) {
    productVariant(id: $id) {
      displayName inventoryQuantity inventoryPolicy
      inventoryItem {
        tracked
        inventoryLevels(first: 50) {
          nodes { location { name } quantities(names: ["available"]) { quantity } } ${PAGE_INFO}
        }
      }
    }
  }`,
  z.object({
    productVariant: z.object({
      displayName: z.string(),
      inventoryQuantity: z.nullish(z.number()),
      inventoryPolicy: z.string(),
      inventoryItem: z.object({
        tracked: z.boolean(),
        inventoryLevels: z.object({
          ...nodes(
            z.object({
              location: z.object({ name: z.string() }),
              quantities: z.array(z.object({ quantity: z.number() })),
            }),
          ),
          pageInfo,
        }),
      }),
    }),
  }),
);

export const PAYMENT = operation(
  `query ($id: ID!) {
    order(id: $id) {
      presentmentCurrencyCode
      transactions { kind status amountSet ${MONEY} }
      suggestedRefund(suggestFullRefund: true) {
        suggestedTransactions {
          gateway formattedGateway accountNumber maximumRefundableSet ${MONEY}
          parentTransaction { id manualPaymentGateway }
        }
      }
    }
  }`,
  z.object({
    order: z.object({
      presentmentCurrencyCode: z.string(),
      transactions: z.array(z.object({ kind: z.string(), status: z.string(), amountSet: money })),
      suggestedRefund: z.nullish(
        z.object({
          suggestedTransactions: z.array(
            z.object({
              gateway: text,
              formattedGateway: text,
              accountNumber: text,
              maximumRefundableSet: z.nullish(money),
              parentTransaction: z.nullish(z.object({ id: z.string(), manualPaymentGateway: z.boolean() })),
            }),
          ),
        }),
      ),
    }),
  }),
);
