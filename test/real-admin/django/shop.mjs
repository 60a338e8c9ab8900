// Runs Django's admin on a free loopback port, and sends its parent that port and the orders.
import { execFileSync, spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { freePort, untilOpen } from '../free-port.mjs';
import { orders } from '../orders.mjs';

const PYTHON = process.env.PYTHON ?? '/usr/bin/python3';
const RUN_SQL = `import json, sqlite3, sys
with sqlite3.connect(sys.argv[2]) as database:
    database.row_factory = sqlite3.Row
    print(json.dumps([dict(row) for row in database.execute(sys.argv[1])]))`;

const folder = mkdtempSync(path.join(tmpdir(), 'tabclerk-django-'));
const database = path.join(folder, 'shop.sqlite');
const port = await freePort();
const shop = spawn(PYTHON, ['-B', 'shop.py', port, database], { stdio: ['pipe', 2, 2] });
shop.stdin.end(JSON.stringify(orders));
process.on('disconnect', () => process.exit());
process.on('exit', () => {
  shop.kill();
  rmSync(folder, { recursive: true });
});
await untilOpen(port, shop);
process.on('message', (sql) => process.send(JSON.parse(execFileSync(PYTHON, ['-c', RUN_SQL, sql, database]))));
process.send({ port, orders });
