// Runs EverShop on a PostgreSQL of its own, both on free loopback ports, and sends its parent the port and the orders.
import { execFileSync, spawn } from 'node:child_process';
import { chownSync, existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { freePort, untilOpen } from '../free-port.mjs';
import { orders } from '../orders.mjs';

const output = (command, ...args) => execFileSync(command, args, { encoding: 'utf8' }).trim();
const bin = (name) => path.join(output('pg_config', '--bindir'), name);
const [port, databasePort] = [await freePort(), await freePort()];
const data = mkdtempSync(path.join(tmpdir(), 'tabclerk-evershop-'));
// PostgreSQL refuses to run as root.
const owner = process.getuid() === 0 ? { uid: Number(output('id', '-u', 'postgres')) } : {};
if (owner.uid) chownSync(data, owner.uid, 0);
const postgres = (name, ...args) =>
  execFileSync(bin(name), ['-D', data, ...args], { ...owner, cwd: data, stdio: 'ignore' });

let shop;
process.on('disconnect', () => process.exit());
process.on('exit', () => {
  if (shop) process.kill(-shop.pid);
  postgres('pg_ctl', '-m', 'immediate', 'stop');
  rmSync(data, { recursive: true });
});
postgres('initdb', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-sync');
postgres('pg_ctl', '-w', '-o', `-p ${databasePort} -h 127.0.0.1 -k ${data} -c fsync=off`, 'start');

const env = {
  ...process.env,
  ...{ DB_HOST: '127.0.0.1', DB_PORT: databasePort, DB_NAME: 'postgres', DB_USER: 'postgres', DB_PASSWORD: 'unused' },
  DB_SSLMODE: 'disable',
  PORT: port,
  NODE_CONFIG: JSON.stringify({ shop: { homeUrl: 'https://evershop.test' } }),
  NODE_OPTIONS: '-r ./loopback.cjs',
};
const cli = 'node_modules/.bin/evershop';
const run = (...args) => execFileSync(process.execPath, [cli, ...args], { env, stdio: ['ignore', 2, 2] });
for (const folder of ['media', 'public']) mkdirSync(folder, { recursive: true });
if (!existsSync('.evershop/build')) run('build');
// Its own group, since it starts two more processes.
shop = spawn(process.execPath, [cli, 'start'], { env, stdio: ['ignore', 2, 2], detached: true });
await untilOpen(port, shop);
run('user:create', '--name', 'Clerk', '--email', 'clerk@example.com', '--password', 'made-up-shop1');

/** Each value is an expression over the made-up order. */
const fill = (table, columns) =>
  `INSERT INTO "${table}" (${Object.keys(columns)}) OVERRIDING SYSTEM VALUE SELECT ${Object.values(columns)} FROM made;`;
const each = (names, value) => Object.fromEntries(names.split(' ').map((name) => [name, value]));
const method = {
  provider_code: 'core',
  method_code: 'standard',
  snapshot: { code: 'standard', name: 'Standard', cost: 0 },
};
const seed = [
  'SET session_replication_role = replica;',
  `CREATE TEMP TABLE made AS SELECT * FROM json_to_recordset('${JSON.stringify(orders)}')
    AS o(id int, code text, name text, email text, item text, street text, tracking text, total int, placed timestamptz);`,
  fill('order_address', {
    ...{ order_address_id: 'id', full_name: 'name', address_1: 'street', city: "'Dayton'", postcode: "'45402'" },
    ...{ country: "'US'", province: "'US-OH'", telephone: "'555-0100'" },
  }),
  fill('order', {
    ...each('order_id cart_id shipping_address_id billing_address_id', 'id'),
    ...each(
      'sub_total sub_total_incl_tax sub_total_with_discount sub_total_with_discount_incl_tax grand_total',
      'total',
    ),
    ...each('shipping_fee_excl_tax shipping_fee_incl_tax discount_amount', 0),
    ...each('tax_amount tax_amount_before_discount shipping_tax_amount total_tax_amount', 0),
    ...each('total_qty total_weight', 1),
    ...each('created_at updated_at', 'placed'),
    ...{ order_number: 'code', customer_email: 'email', customer_full_name: 'name', currency: "'USD'" },
    ...{ status: "'processing'", payment_status: "'paid'", shipment_status: "'shipped'" },
    ...{ payment_method: "'cod'", payment_method_name: "'Cash On Delivery'" },
    shipping_method_data: `'${JSON.stringify(method)}'`,
  }),
  fill('order_item', {
    ...each('order_item_id order_item_order_id', 'id'),
    ...each('product_id product_weight qty', 1),
    ...each('product_price product_price_incl_tax final_price final_price_incl_tax', 'total'),
    ...each('line_total line_total_incl_tax line_total_with_discount line_total_with_discount_incl_tax', 'total'),
    ...each('tax_percent tax_amount tax_amount_before_discount discount_amount', 0),
    ...{ product_sku: 'upper(item)', product_name: 'item' },
  }),
  fill('shipment', {
    ...each('shipment_id shipment_order_id', 'id'),
    ...each('created_at shipped_at', 'placed'),
    ...{ carrier: "'custom'", tracking_number: 'tracking', status: "'shipped'" },
  }),
  fill('shipment_item', { shipment_id: 'id', order_item_id: 'id', qty: 1 }),
  'ANALYZE;',
];
const psql = (input) =>
  execFileSync(
    bin('psql'),
    ['-qAt', '-v', 'ON_ERROR_STOP=1', '-h', '127.0.0.1', '-p', databasePort, '-U', 'postgres'],
    {
      input,
      encoding: 'utf8',
    },
  );
psql(seed.join('\n'));
process.on('message', (sql) =>
  process.send(JSON.parse(psql(`WITH rows AS (${sql}) SELECT coalesce(json_agg(rows), '[]') FROM rows`))),
);
process.send({ port, orders });
