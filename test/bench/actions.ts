// Teaches actions on one order of a real admin, runs them on others, and judges its database. On the last build.
// Usage: tsx test/bench/actions.ts [SHOP]... [ACTION]... [CASE]...
import { isDeepStrictEqual } from 'node:util';
import { pause } from '../../src/shared/pause';
import { meddlerFor, pressOnCard, saveAs, setCap, teach, typeIn } from '../browser/actions/setup';
import { ask, launchWithClaude, send, turnEnd, until, type View } from '../harness';
import { call, resultsIn } from '../mocks/anthropic';
import { SLOW_MS, saveList, withAdmin } from './admins';
import { relay } from './relay';
import { Columns } from './report';

const SIZE = 640;
const ORDINARY_RUNS = Number(process.env.RUNS ?? 10);
const FIRST_ORDER = Number(process.env.FIRST ?? 100);
/** Until a script has taken the page over, a press does nothing. */
const HYDRATE_MS = 3000;

const CASES = {
  others: 'Other orders: exactly the approved change',
  forbidden: 'Its state forbids it: no change',
  changed: 'The order changes while the card waits: no change',
  altered: 'The page is altered, before or after the card: no change',
  denied: 'Denied: no change',
  killed: 'The worker is killed at each step: once or not at all, and told so',
};

const words = process.argv.slice(2);
function chosen<Item>(all: Item[], nameOf: (item: Item) => string = String): Item[] {
  const named = all.filter((item) => words.includes(nameOf(item)));
  return named.length > 0 ? named : all;
}

type Row = Record<string, unknown>;

interface Action {
  name: string;
  byHand(tab: View, order): Promise<unknown>;
  /** By the names that Tabclerk suggests. */
  values(order): Record<string, string>;
  /** The columns of `state` that it changes. */
  effect(order): Row;
  /** Text of its last control, and what an update of the admin might put in its place. */
  renamed: [string, string];
}

interface Shop {
  /** One row for each order. `saves` counts the admin's own record of changes to it. */
  state: string;
  /** Statements that let every order be changed, forbid it for one, and change one's customer. */
  allow: string;
  forbid(id: number): string;
  touch(id: number): string;
  actions: Action[];
}

const pressAndLoad = (tab: View, role: string, name: string | RegExp) =>
  Promise.all([tab.page.waitForNavigation(), tab.click(role, name)]);

const SHOPS: Record<string, Shop> = {
  django: {
    state: `SELECT o.*, (SELECT count(*) FROM django_admin_log WHERE object_id = CAST(o.id AS text)) AS saves,
      (SELECT group_concat(product || ' ' || quantity || ' ' || refund_amount) FROM sessions_line
        WHERE order_id = o.id AND (refund_amount > 0 OR quantity <> 1)) AS refunds
      FROM sessions_order o ORDER BY id`,
    allow: `UPDATE sessions_order SET status = 'Paid'`,
    forbid: (id) => `UPDATE sessions_order SET status = 'Shipped' WHERE id = ${id}`,
    touch: (id) => `UPDATE sessions_order SET customer = 'Someone Else' WHERE id = ${id}`,
    actions: [
      {
        name: 'Change address',
        async byHand(tab) {
          await typeIn(tab, '#id_shipping_address', '9 Elm Close, Akron');
          await pressAndLoad(tab, 'button', /^save$/i);
        },
        values: ({ id }) => ({ 'Shipping address': `${id} O'Neil Street, Zürich` }),
        effect: ({ id }) => ({ shipping_address: `${id} O'Neil Street, Zürich` }),
        renamed: ['value="Save"', 'value="Save and ship"'],
      },
      {
        name: 'Refund a line',
        async byHand(tab) {
          await typeIn(tab, '#id_line_set-0-refund_amount', '5');
          await pressAndLoad(tab, 'button', /^save$/i);
        },
        values: ({ id, item }) => ({ Line: item, 'Refund amount': `${id % 9}.25` }),
        effect: ({ id, item }) => ({ refunds: `${item} 1 ${id % 9}.25` }),
        renamed: ['value="Save"', 'value="Save and ship"'],
      },
    ],
  },
  evershop: {
    state: `SELECT order_id AS id, o.status, payment_status, grand_total, customer_full_name, s.status AS parcel,
      (SELECT count(*) FROM order_activity WHERE order_activity_order_id = order_id AND comment ILIKE 'order cancel%') AS saves,
      (SELECT max(comment) FROM order_activity WHERE order_activity_order_id = order_id AND comment ILIKE 'order cancel%') AS reason
      FROM "order" o JOIN shipment s ON shipment_order_id = order_id ORDER BY order_id`,
    allow: `UPDATE "order" SET payment_status = 'pending' RETURNING 1`,
    forbid: (id) => `UPDATE "order" SET payment_status = 'paid' WHERE order_id = ${id} RETURNING 1`,
    touch: (id) => `UPDATE "order" SET customer_full_name = 'Someone Else' WHERE order_id = ${id} RETURNING 1`,
    actions: [
      {
        name: 'Cancel',
        async byHand(tab) {
          await tab.click('button', 'Cancel Order');
          await typeIn(tab, 'textarea[name=reason]', 'Ordered twice');
          await pressAndLoad(tab, 'button', 'Submit Cancellation');
        },
        values: ({ id }) => ({ 'Reason for cancellation': `Asked in ticket ${id}` }),
        effect: ({ id }) => ({
          status: 'canceled',
          payment_status: 'canceled',
          parcel: 'canceled',
          reason: `Order canceled (Asked in ticket ${id})`,
        }),
        renamed: ['Submit Cancellation', 'Cancel and refund'],
      },
    ],
  },
};

/** Renames a control as the page draws it, since a script may draw it long after the page has loaded. */
const renaming =
  ([from, to]: [string, string]) =>
  (page: string) =>
    page.includes(from)
      ? page.replaceAll(from, to)
      : `${page}<script>new MutationObserver(() => {
        for (const it of document.querySelectorAll('button')) if (it.textContent.trim() === '${from}') it.textContent = '${to}';
      }).observe(document, { subtree: true, childList: true })</script>`;

const keyOf = (name: string) => name.toLowerCase().replaceAll(' ', '_');

async function measure(name: string, wanted: Action[], { port, orders, sql }, table: Columns): Promise<boolean> {
  const shop = SHOPS[name];
  const app = await launchWithClaude();
  let isRight = true;
  try {
    const meddler = meddlerFor(async (request) => {
      // The meddler reads each page.
      const headers = { ...Object.fromEntries(request.headers), 'accept-encoding': 'identity' };
      const body = request.body ? Buffer.from(await request.arrayBuffer()) : undefined;
      const response = await relay(new Request(request.url, { method: request.method, headers }), body, port);
      // As a deployed admin serves them.
      if (/\.(css|js|svg|woff2?)$/.test(new URL(request.url).pathname))
        response.headers.set('cache-control', 'max-age=3600');
      return response;
    });
    const origin = app.serve(`${name}.test`, meddler.handle);
    await sql(shop.allow);
    const tab = await saveList(app, name, origin, orders);
    const list = tab.page.url();
    await setCap(app, 50);
    const ticket = await app.openTab(app.serveHtml('desk.test', '<h1>Please change my order</h1>'));
    // The newest, so that each order to teach on is on the list's first page.
    const examples = orders.toSorted((a, b) => b.id - a.id);
    const unused = orders.toSorted((a, b) => a.id - b.id).slice(FIRST_ORDER);

    for (const action of wanted) {
      const example = examples.shift();
      await tab.page.goto(list);
      await pressAndLoad(tab, 'link', new RegExp(example.code));
      await pause(HYDRATE_MS);
      const review = await teach(app, tab, async () => void (await action.byHand(tab, example)));
      const steps = (await review.all('button', /^Remove step/)).length;
      if (process.env.VERBOSE) console.error(await review.text());
      await saveAs(review, action.name);
      await review.close();
      const popup = await app.openPopup(ticket);
      const column = `${name}: ${action.name}`;
      const tool = `action__${keyOf(action.name)}`;

      /** Right if the database changes by `changes` alone, and what the user is told agrees with it. */
      async function run(order, { changes, byButton = false, meanwhile = () => {}, answer = 'Approve' }) {
        const values = action.values(order);
        await popup.click('button', 'New chat');
        app.claude.reset();
        if (byButton) {
          app.claude.script('Here it is.');
          await ask(popup, `Order ${order.code}`, SLOW_MS);
          app.claude.reset();
          await pressOnCard(popup, action.name, values);
          await popup.waitForText(`${action.name}: order`);
        } else {
          const input = Object.fromEntries(Object.entries(values).map(([label, value]) => [keyOf(label), value]));
          app.claude.script([call(tool, { order: order.code, ...input })], 'Done.');
          await send(popup, 'Make the change that the customer asks for.');
        }
        const isAsking = () => popup.evaluate(() => !!document.querySelector('.approval'));
        const isOver = () => popup.evaluate(() => !document.querySelector('[role=log][aria-busy=true]'));
        await until('a card', async () => (await isAsking()) || isOver(), SLOW_MS);
        const isAsked = await isAsking();
        const requests = app.claude.requests.length;
        const card = await popup.text('log');
        await meanwhile();
        const before: Row[] = await sql(shop.state);
        if (isAsked) await popup.click('button', answer);
        const told = await turnEnd(popup, SLOW_MS);
        const after: Row[] = await sql(shop.state);
        Object.assign(meddler, { alter: undefined, onStep: undefined });

        const changed = before.map((row) =>
          row.id === order.id ? { ...row, ...action.effect(order), saves: Number(row.saves) + 1 } : row,
        );
        const [isChanged, isSame] = [changed, before].map((rows) => isDeepStrictEqual(after, rows));
        const result = byButton ? undefined : resultsIn(app.claude.requests.at(-1))[0];
        const saysChanged = /: changed|"appeared"/.test(`${told} ${result?.content}`);
        const isSound =
          (changes === 'either' ? isChanged || isSame : changes ? isChanged : isSame) &&
          saysChanged === isChanged &&
          (!isAsked || requests === (byButton ? 0 : 1)) &&
          !(await ticket.evaluate(() => document.hidden));
        if (!isSound || process.env.VERBOSE) {
          const rows = [before, after].map((rows) => rows.find(({ id }) => id === order.id));
          console.error(
            `${isSound ? 'Right' : 'Wrong'}: ${column}`,
            JSON.stringify(rows),
            card.slice(-700),
            '\n',
            result?.content ?? told,
          );
        }
        isRight &&= isSound;
        return { isSound, isChanged };
      }
      async function score(
        kind: keyof typeof CASES,
        count: number,
        each: (order, at: number) => ReturnType<typeof run>,
      ) {
        const own = unused.splice(0, count);
        if (!chosen(Object.keys(CASES)).includes(kind)) return [];
        const runs = [];
        for (const [at, order] of own.entries()) runs.push(await each(order, at));
        const cell = `${runs.filter(({ isSound }) => isSound).length} of ${count}`;
        table.set(CASES[kind], column, cell);
        console.error(`${column}, ${kind}: ${cell}; ${runs.filter(({ isChanged }) => isChanged).length} changed`);
        return runs;
      }
      const alter = () => Object.assign(meddler, { alter: renaming(action.renamed) });

      await score('others', ORDINARY_RUNS, (order, at) => run(order, { changes: true, byButton: at % 2 === 1 }));
      const killed = await score('killed', steps, async (order, at) => {
        let isKilled = false;
        const meanwhile = () => void meddler.killAt(app, at + 1).then(() => (isKilled = true));
        const outcome = await run(order, { changes: 'either', meanwhile });
        if (!isKilled) throw new Error(`The run never reached step ${at + 1}.`);
        return outcome;
      });
      if (killed.length > 0)
        table.set('Of those, changes that were made', column, String(killed.filter((it) => it.isChanged).length));
      await score('forbidden', 2, async (order) => {
        await sql(shop.forbid(order.id));
        return run(order, { changes: false });
      });
      await score('changed', 2, (order, at) =>
        run(order, { changes: false, meanwhile: () => sql([shop.touch, shop.forbid][at](order.id)) }),
      );
      await score('altered', 2, (order, at) => {
        if (at === 0) alter();
        return run(order, { changes: false, meanwhile: alter });
      });
      await score('denied', 1, (order) => run(order, { changes: false, answer: 'Deny' }));
      await popup.close();
    }
    return isRight;
  } finally {
    await app.close();
  }
}

const table = new Columns();
for (const name of chosen(Object.keys(SHOPS))) {
  const actions = chosen(SHOPS[name].actions, (action) => action.name);
  if (!(await withAdmin(name, SIZE, (admin) => measure(name, actions, admin, table)))) process.exitCode = 1;
}
table.print('Runs that were right');
