// Runs Django's admin on a free loopback port, and sends its parent that port and the orders.
import { execFileSync, spawn } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { freePort, untilOpen } from '../free-port.mjs';
import { orders } from '../orders.mjs';

const PYTHON = process.env.PYTHON ?? '/usr/bin/python3';
const RUN_SQL = `import json, sqlite3, sys
with sqlite3.connect('.cache/shop.sqlite') as database:
    database.row_factory = sqlite3.Row
    print(json.dumps([dict(row) for row in database.execute(sys.argv[1])]))`;

mkdirSync('.cache', { recursive: true });
const port = await freePort();
const shop = spawn(PYTHON, ['-B', 'shop.py', port], { stdio: ['pipe', 2, 2] });
shop.stdin.end(JSON.stringify(orders));
process.on('disconnect', () => process.exit());
process.on('exit', () => shop.kill());
await untilOpen(port, shop);
process.on('message', (sql) => process.send(JSON.parse(execFileSync(PYTHON, ['-c', RUN_SQL, sql]))));
process.send({ port, orders });
