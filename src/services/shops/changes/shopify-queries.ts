import * as z from 'zod/mini';
import { PAGE_SIZE } from '../shop';
import { MONEY, money, nodes, type Operation, operation, PAGE_INFO, pageInfo, text } from '../shopify-queries';

const userErrors = z.array(z.object({ message: z.string() }));

export type Mutation<Made> = Operation<{ change: { made?: Made | null; userErrors: z.infer<typeof userErrors> } }>;

/** Aliases give every mutation's answer one shape: what it `made`, or its `userErrors`. */
function mutation<Made>(
  variables: string,
  call: string,
  selection: string,
  made: z.ZodMiniType<Made>,
  errors = 'userErrors',
): Mutation<Made> {
  return operation(
    `mutation (${variables}) { change: ${call} { made: ${selection} userErrors: ${errors} { message } } }`,
    z.object({ change: z.object({ made: z.nullish(made), userErrors }) }),
  ) as Mutation<Made>;
}

function ofOrder<Shape extends z.core.$ZodShape>(
  selection: string,
  shape: Shape,
  variables = '',
): Operation<{ order: z.infer<z.ZodMiniObject<Shape>> }> {
  return operation(
    `query ($id: ID! ${variables}) { order(id: $id) { ${selection} } }`,
    z.object({ order: z.object(shape) }),
  ) as never;
}

const withId = z.object({ id: z.string() });

const REFUND = `legacyResourceId note transactions(first: 20) { nodes { status amountSet ${MONEY} } }`;
const refund = z.object({
  legacyResourceId: z.string(),
  note: text,
  transactions: z.object(nodes(z.object({ status: z.string(), amountSet: money }))),
});
export type Refund = z.infer<typeof refund>;

export const REFUNDS = ofOrder(`refunds { ${REFUND} }`, { refunds: z.array(refund) });

export const CREATE_REFUND = mutation(
  '$input: RefundInput!, $key: String!',
  'refundCreate(input: $input) @idempotent(key: $key)',
  `refund { ${REFUND} }`,
  refund,
);

export const LINES = ofOrder(
  `lineItems(first: ${PAGE_SIZE}, after: $after) { nodes { id name sku refundableQuantity unfulfilledQuantity restockable } ${PAGE_INFO} }`,
  {
    lineItems: z.object({
      ...nodes(
        z.object({
          id: z.string(),
          name: z.string(),
          sku: text,
          refundableQuantity: z.number(),
          unfulfilledQuantity: z.number(),
          restockable: z.boolean(),
        }),
      ),
      pageInfo,
    }),
  },
  '$after: String',
);

export const PRICE_LINES = ofOrder(
  `suggestedRefund(refundLineItems: $lines) {
    amountSet ${MONEY} refundLineItems { quantity restockType lineItem { id name sku } location { id name } }
  }`,
  {
    suggestedRefund: z.object({
      amountSet: money,
      refundLineItems: z.array(
        z.object({
          quantity: z.number(),
          restockType: z.string(),
          lineItem: z.object({ id: z.string(), name: z.string(), sku: text }),
          location: z.nullish(z.object({ id: z.string(), name: z.string() })),
        }),
      ),
    }),
  },
  '$lines: [RefundLineItemInput!]',
);

export const STATE = ofOrder(
  `cancelledAt cancellation { staffNote } displayFulfillmentStatus note
  fulfillments { id name status trackingInfo { number } }
  transactions { kind status amountSet ${MONEY} }`,
  {
    cancelledAt: text,
    cancellation: z.nullish(z.object({ staffNote: text })),
    displayFulfillmentStatus: z.string(),
    note: text,
    fulfillments: z.array(
      z.object({
        id: z.string(),
        name: z.string(),
        status: z.string(),
        trackingInfo: z.array(z.object({ number: text })),
      }),
    ),
    transactions: z.array(z.object({ kind: z.string(), status: z.string(), amountSet: money })),
  },
);

export const CANCEL = mutation(
  '$id: ID!, $refund: Boolean!, $note: String',
  `orderCancel(
    orderId: $id, reason: OTHER, staffNote: $note, restock: true, notifyCustomer: false
    refundMethod: { originalPaymentMethodsRefund: $refund }
  )`,
  'jobResult { status errors { message } }',
  z.object({ status: z.string(), errors: userErrors }),
  'orderCancelUserErrors',
);

export const ADDRESS = ofOrder(
  'shippingAddress { firstName lastName company address1 address2 city provinceCode zip countryCode: countryCodeV2 phone }',
  { shippingAddress: z.nullish(z.record(z.string(), text)) },
);

export const UPDATE = mutation('$input: OrderInput!', 'orderUpdate(input: $input)', 'order { id }', withId);

export const UNSHIPPED = ofOrder(
  'fulfillmentOrders(first: 10, displayable: true) { nodes { id status lineItems(first: 50) { nodes { remainingQuantity productTitle sku } } } }',
  {
    fulfillmentOrders: z.object(
      nodes(
        z.object({
          id: z.string(),
          status: z.string(),
          lineItems: z.object(nodes(z.object({ remainingQuantity: z.number(), productTitle: z.string(), sku: text }))),
        }),
      ),
    ),
  },
);

export const SHIP = mutation(
  '$input: FulfillmentInput!',
  'fulfillmentCreate(fulfillment: $input)',
  'fulfillment { id }',
  withId,
);

export const TRACK = mutation(
  '$id: ID!, $input: FulfillmentTrackingInput!',
  'fulfillmentTrackingInfoUpdate(fulfillmentId: $id, trackingInfoInput: $input, notifyCustomer: false)',
  'fulfillment { id }',
  withId,
);

const returnableLine = z.object({
  quantity: z.number(),
  fulfillmentLineItem: z.object({
    id: z.string(),
    lineItem: z.object({ name: z.string(), sku: text, product: z.nullish(z.object({ legacyResourceId: z.string() })) }),
  }),
});

// A query may cost 1,000 points, and each of these lines costs four.
export const RETURNABLE = operation(
  `query ($id: ID!, $after: String) {
    returnableFulfillments(orderId: $id, first: 3, after: $after) {
      nodes {
        returnableFulfillmentLineItems(first: 50) {
          nodes { quantity fulfillmentLineItem { id lineItem { name sku product { legacyResourceId } } } }
        }
      }
      ${PAGE_INFO}
    }
  }`,
  z.object({
    returnableFulfillments: z.object({
      ...nodes(z.object({ returnableFulfillmentLineItems: z.object(nodes(returnableLine)) })),
      pageInfo,
    }),
  }),
);

export const VARIANTS = operation(
  `query ($search: String!, $after: String) {
    productVariants(first: ${PAGE_SIZE}, query: $search, after: $after) {
      nodes { id name: displayName sku price availableForSale } ${PAGE_INFO}
    }
  }`,
  z.object({
    productVariants: z.object({
      ...nodes(
        z.object({ id: z.string(), name: z.string(), sku: text, price: z.string(), availableForSale: z.boolean() }),
      ),
      pageInfo,
    }),
  }),
);

export const CURRENCY = operation(
  '{ shop { currencyCode } }',
  z.object({ shop: z.object({ currencyCode: z.string() }) }),
);

export const RETURNS = ofOrder(
  'returns(first: 50, reverse: true) { nodes { id name status returnLineItems(first: 1) { nodes { returnReasonNote } } } }',
  {
    returns: z.object(
      nodes(
        z.object({
          id: z.string(),
          name: z.string(),
          status: z.string(),
          returnLineItems: z.object(nodes(z.object({ returnReasonNote: z.string() }))),
        }),
      ),
    ),
  },
);

export const CREATE_RETURN = mutation(
  '$input: ReturnInput!',
  'returnCreate(returnInput: $input)',
  'return { name }',
  z.object({ name: z.string() }),
);

export const CANCEL_RETURN = mutation('$id: ID!', 'returnCancel(id: $id)', 'return { id }', withId);
