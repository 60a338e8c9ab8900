// Starts a real admin, and signs in to it.
import { execSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from '../../scripts/lib/build';
import { chooseInTabMenu } from '../browser/order-pages/setup';
import { type Chromium, until, type View } from '../harness';

export const SLOW_MS = 120_000;

export const ADMINS = {
  django: {
    folder: 'django',
    signIn: ['/admin/login/?next=/admin/', 'clerk', 'made-up-shop1'],
    list: '/admin/sessions/order/',
  },
  evershop: {
    folder: 'evershop',
    signIn: ['/admin/login', 'clerk@example.com', 'made-up-shop1'],
    list: '/admin/orders',
  },
  vendure: { folder: '.', signIn: ['/admin/login', 'clerk', 'made-up-shop'], list: '/admin/orders' },
};

interface Running {
  port: number;
  orders: { id: number; code: string }[];
  /** The rows that a statement gives in the admin's own database. */
  sql(statement: string): Promise<Record<string, unknown>[]>;
}

export async function withAdmin<Result>(
  name: string,
  size: number,
  use: (admin: Running) => Promise<Result>,
): Promise<Result> {
  const cwd = path.join(ROOT, 'test/real-admin', ADMINS[name].folder);
  // Output goes to stderr, since a benchmark's stdout is its table.
  if (existsSync(path.join(cwd, 'package.json')) && !existsSync(path.join(cwd, 'node_modules')))
    execSync('npm ci --ignore-scripts --no-audit --no-fund', { cwd, stdio: ['ignore', 2, 2] });
  const env = { ...process.env, ORDERS: String(size) };
  const shop = fork('shop.mjs', { cwd, env, execArgv: [], stdio: ['ignore', 2, 2, 'ipc'] });
  const ended = once(shop, 'exit').then(() => Promise.reject(new Error(`${name} has stopped.`)));
  const answer = async () => (await Promise.race([once(shop, 'message'), ended]))[0];
  try {
    const sql = (statement: string) => {
      shop.send(statement);
      return answer();
    };
    return await use({ ...(await answer()), sql });
  } finally {
    if (shop.connected) shop.disconnect();
  }
}

export const untilShown = (tab: View, text: string) =>
  until(text, async () => (await tab.text().catch(() => '')).includes(text), SLOW_MS);

/** Signs in, and saves the list of orders as an order page. Returns the tab, on that list. */
export async function saveList(app: Chromium, name: string, origin: string, orders: Running['orders']): Promise<View> {
  const { signIn, list } = ADMINS[name];
  await app.grant(origin);
  const tab = await app.openTab(origin + signIn[0]);
  await tab.page.waitForSelector('input[type=password]', { timeout: SLOW_MS });
  await tab.page.waitForNetworkIdle({ idleTime: 500 });
  await tab.page.type('input[name=username], input[name=email]', signIn[1]);
  await tab.page.type('input[type=password]', signIn[2]);
  await tab.page.keyboard.press('Enter');
  await until('the dashboard', () => !tab.page.url().includes('login'), SLOW_MS);
  await tab.page.goto(origin + list);
  await untilShown(tab, orders.find(({ id }) => id === orders.length).code);
  const saving = await app.openPopup(tab);
  await chooseInTabMenu(saving, 'Save as order page');
  await until('the saving', async () => /as an order page/.test(await saving.text()), SLOW_MS);
  console.error(`${name}: ${/Saved.*/.exec(await saving.text())}`);
  await saving.close();
  return tab;
}
