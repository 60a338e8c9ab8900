// Runs the shop on a free loopback port, and sends its parent that port and the database's orders, newest first.
import { existsSync, mkdirSync } from 'node:fs';
import path from 'node:path';
import { AdminUiPlugin } from '@vendure/admin-ui-plugin';
import { bootstrap, DefaultLogger, DefaultSearchPlugin, LogLevel, TransactionalConnection } from '@vendure/core';
import { ORDERS, seed } from './seed.mjs';

process.env.VENDURE_DISABLE_TELEMETRY = 'true';
process.on('disconnect', () => process.exit());

const location = path.join(import.meta.dirname, `.cache/shop-${ORDERS}.sqlite`);
const isSeeded = existsSync(location);
const app = await bootstrap({
  apiOptions: { hostname: '127.0.0.1', port: 0 },
  authOptions: { tokenMethod: 'bearer', superadminCredentials: { identifier: 'clerk', password: 'made-up-shop' } },
  dbConnectionOptions: { type: 'sqljs', location, synchronize: !isSeeded },
  paymentOptions: { paymentMethodHandlers: [] },
  logger: new DefaultLogger({ level: LogLevel.Error }),
  plugins: [
    DefaultSearchPlugin.init({}),
    AdminUiPlugin.init({ route: 'admin', port: 0, adminUiConfig: { apiHost: 'auto', apiPort: 'auto' } }),
  ],
});
const database = app.get(TransactionalConnection).rawConnection;
if (!isSeeded) {
  await seed(app);
  mkdirSync(path.dirname(location), { recursive: true });
  await database.sqljsManager.saveDatabase();
}
const orders = await database.query(`
  SELECT o.id, code, o.state, subTotalWithTax + shippingWithTax AS cents,
    firstName || ' ' || lastName AS name, emailAddress AS email,
    json_extract(shippingAddress, '$.streetLine1') AS street, f.trackingCode AS tracking, t.name AS item
  FROM "order" o JOIN customer c ON c.id = customerId
    JOIN order_line l ON l.orderId = o.id JOIN product_variant_translation t ON t.baseId = l.productVariantId
    LEFT JOIN fulfillment f ON f.id = o.id
  ORDER BY o.updatedAt DESC`);
process.on('message', async (sql) => process.send((await database.query(sql)) ?? []));
process.send({ port: app.getHttpServer().address().port, orders });
