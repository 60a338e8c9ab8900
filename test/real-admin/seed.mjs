// Fills an empty shop with the same made-up orders every time. Rows go in directly: a checkout for each takes minutes.
import {
  Customer,
  Fulfillment,
  FulfillmentLine,
  Order,
  OrderLine,
  Populator,
  ProductService,
  ProductVariantService,
  RequestContextService,
  TransactionalConnection,
} from '@vendure/core';
import { trackingOf } from './orders.mjs';

export const ORDERS = Number(process.env.ORDERS ?? 3000);
const GIVEN =
  'Ann Bola Chen Dmitri Elif Farid Greta Hugo Inès Jürgen Kofi Lena Mateo Noor Oskar Priya Rosa Sven Tomás Yuki';
const STEMS = 'Ash Black Brad Brook Crom Dun Fair Green Hart Holm King Lang Mar North Oak Pem Red Stan Thorn Whit';
const ENDINGS = 'by ford ley ton wood';
const STATES = ['PaymentAuthorized', 'PaymentSettled', 'Shipped', 'Delivered', 'Delivered', 'Cancelled'];
const PRICES = { Kettle: 4250, Teapot: 2899, Grinder: 11900, Scales: 1975 };
const CODE_LETTERS = '123456789ABCDEFGHJKLMNPQRSTUVWXYZ';

let state = 1042;
function pick(items) {
  state = (state * 48271) % 2147483647;
  return items[state % items.length];
}

async function addVariants(app) {
  await app.get(Populator).populateInitialData({
    defaultLanguage: 'en',
    defaultZone: 'Americas',
    countries: [{ name: 'United States', code: 'US', zone: 'Americas' }],
    taxRates: [{ name: 'No tax', percentage: 0 }],
    shippingMethods: [],
    paymentMethods: [],
    collections: [],
  });
  const context = await app.get(RequestContextService).create({ apiType: 'admin' });
  const variants = [];
  for (const [name, price] of Object.entries(PRICES)) {
    const translations = [{ languageCode: 'en', name, slug: name.toLowerCase(), description: '' }];
    const { id: productId } = await app.get(ProductService).create(context, { translations });
    const [{ id }] = await app
      .get(ProductVariantService)
      .create(context, [{ productId, sku: name.toUpperCase(), price, translations: [{ languageCode: 'en', name }] }]);
    variants.push({ id, price });
  }
  return variants;
}

export async function seed(app) {
  const variants = await addVariants(app);
  const surnames = STEMS.split(' ').flatMap((stem) => ENDINGS.split(' ').map((ending) => stem + ending));
  const customers = GIVEN.split(' ')
    .flatMap((firstName) => surnames.map((lastName) => ({ firstName, lastName })))
    .map((name, index) => ({
      ...name,
      id: index + 1,
      emailAddress: `${name.lastName}${index}@example.com`.toLowerCase(),
    }));
  const lines = [];
  const orders = Array.from({ length: ORDERS }, (_, index) => {
    const [id, customer, variant, quantity] = [index + 1, pick(customers), pick(variants), pick([1, 2, 3, 9])];
    const placed = new Date(Date.UTC(2026, 0, 1) + index * 2 * 3600_000);
    const address = {
      fullName: `${customer.firstName} ${customer.lastName}`,
      streetLine1: `${id} Mill Road`,
      city: 'Dayton',
    };
    lines.push({
      id,
      order: { id },
      productVariantId: variant.id,
      quantity,
      orderPlacedQuantity: quantity,
      initialListPrice: variant.price,
      listPrice: variant.price,
      listPriceIncludesTax: false,
      adjustments: [],
      taxLines: [],
    });
    return {
      id,
      code: Array.from({ length: 16 }, () => pick(CODE_LETTERS)).join(''),
      state: pick(STATES),
      active: false,
      createdAt: placed,
      updatedAt: placed,
      orderPlacedAt: placed,
      customerId: customer.id,
      couponCodes: [],
      shippingAddress: address,
      billingAddress: {},
      currencyCode: 'USD',
      subTotal: variant.price * quantity,
      subTotalWithTax: variant.price * quantity,
    };
  });

  const sent = orders.filter(({ state }) => /Shipped|Delivered/.test(state));
  const parcels = sent.map(({ id, state }) => ({
    id,
    state,
    trackingCode: trackingOf(id),
    method: 'UPS',
    handlerCode: 'manual-fulfillment',
  }));
  const contents = sent.map(({ id }) => ({ fulfillmentId: id, orderLineId: id, quantity: lines[id - 1].quantity }));

  const database = app.get(TransactionalConnection).rawConnection;
  for (const [entity, rows] of [
    [Customer, customers],
    [Order, orders],
    [OrderLine, lines],
    [Fulfillment, parcels],
    [FulfillmentLine, contents],
  ])
    for (let from = 0; from < rows.length; from += 200) {
      const values = rows.slice(from, from + 200);
      await database.createQueryBuilder().insert().into(entity).values(values).updateEntity(false).execute();
    }
  await database.query(
    'INSERT INTO order_fulfillments_fulfillment (orderId, fulfillmentId) SELECT id, id FROM fulfillment',
  );
  await database.query('INSERT INTO customer_channels_channel (customerId, channelId) SELECT id, 1 FROM customer');
  await database.query('INSERT INTO order_channels_channel (orderId, channelId) SELECT id, 1 FROM "order"');
}
