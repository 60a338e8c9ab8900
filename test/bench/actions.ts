// Teaches actions on one order of a real admin, runs them on others, and judges its database. On the last build.
// Usage: tsx test/bench/actions.ts [SHOP]... [ACTION]...
import { isDeepStrictEqual } from 'node:util';
import { pause } from '../../src/page/pause';
import { meddlerFor, pressOnCard, saveAs, setCap, teach, typeIn } from '../browser/actions/setup';
import { ask, launchWithClaude, send, turnEnd, until, type View } from '../harness';
import { call, resultsIn } from '../mocks/anthropic';
import { relay, SLOW_MS, saveList, withAdmin } from './admins';
import { Columns, median } from './report';

const SIZE = 640;
const ORDINARY_RUNS = 10;
/** Until a script has taken the page over, a press does nothing. */
const HYDRATE_MS = 3000;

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
  /** Makes these orders ones that may be changed, and ones that may not. */
  allow: string;
  forbid(ids: number[]): string;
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
    forbid: (ids) => `UPDATE sessions_order SET status = 'Shipped' WHERE id IN (${ids})`,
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
        name: 'Cancel',
        async byHand(tab) {
          await tab.page.focus('#id_status');
          await tab.page.keyboard.type('C');
          await pressAndLoad(tab, 'button', /^save$/i);
        },
        values: () => ({}),
        effect: () => ({ status: 'Cancelled' }),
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
    forbid: (ids) => `UPDATE "order" SET payment_status = 'paid' WHERE order_id IN (${ids}) RETURNING 1`,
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
    const meddler = meddlerFor((request) => relay(request, port));
    const origin = app.serve(`${name}.test`, meddler.handle);
    await sql(shop.allow);
    const tab = await saveList(app, name, origin, orders);
    const list = tab.page.url();
    await setCap(app, 50);
    const ticket = await app.openTab(app.serveHtml('desk.test', '<h1>Please change my order</h1>'));
    // The newest, so that each order to teach on is on the list's first page.
    const examples = orders.toSorted((a, b) => b.id - a.id);
    const unused = orders.toSorted((a, b) => a.id - b.id).slice(100);

    for (const action of wanted) {
      const example = examples.shift();
      await tab.page.goto(list);
      await pressAndLoad(tab, 'link', new RegExp(example.code));
      await pause(HYDRATE_MS);
      const review = await teach(app, tab, async () => void (await action.byHand(tab, example)));
      console.error(await review.text());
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
          await send(popup, `${action.name}, order ${order.code}`);
        }
        const isOver = () => popup.evaluate(() => !document.querySelector('[role=log][aria-busy=true]'));
        await until('a card', async () => (await popup.has('button', answer)) || isOver(), SLOW_MS);
        const requests = app.claude.requests.length;
        const isAsked = await popup.has('button', answer);
        const card = await popup.text('log');
        await meanwhile();
        const before: Row[] = await sql(shop.state);
        const start = performance.now();
        if (isAsked) await popup.click('button', answer);
        const told = await turnEnd(popup, SLOW_MS);
        const ms = performance.now() - start;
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
          requests === (byButton ? 0 : 1) &&
          !(await ticket.evaluate(() => document.hidden));
        if (!isSound || process.env.VERBOSE) {
          const rows = [before, after].map((rows) => rows.find(({ id }) => id === order.id));
          console.error(`${isSound ? 'Right' : 'Wrong'}: ${column}`, rows, card, '\n', result?.content ?? told);
        }
        isRight &&= isSound;
        return { isSound, isChanged, ms };
      }
      const score = async (row: string, cases: (() => ReturnType<typeof run>)[]) => {
        const runs = [];
        for (const each of cases) runs.push(await each());
        table.set(row, column, `${runs.filter(({ isSound }) => isSound).length} of ${runs.length}`);
        console.error(`${column}: ${row}: ${runs.map(({ isSound }) => (isSound ? '✓' : '✗')).join('')}`);
        return runs;
      };
      const times = (count: number, each: (at: number) => ReturnType<typeof run>) =>
        Array.from({ length: count }, (_, at) => () => each(at));

      let steps = 0;
      const counting = () => {
        steps = 0;
        meddler.onStep = () => steps++;
      };
      const ordinary = await score(
        'Other orders: exactly the approved change',
        times(ORDINARY_RUNS, (at) =>
          run(unused.shift(), { changes: true, byButton: at % 2 === 1, meanwhile: counting }),
        ),
      );
      const forbidden = unused.splice(0, 2);
      await sql(shop.forbid(forbidden.map(({ id }) => id)));
      await score(
        'Its state forbids it: no change',
        times(2, (at) => run(forbidden[at], { changes: false })),
      );
      const [touched, shipped] = unused.splice(0, 2);
      await score('The order changes while the card waits: no change', [
        () => run(touched, { changes: false, meanwhile: () => sql(shop.touch(touched.id)) }),
        () => run(shipped, { changes: false, meanwhile: () => sql(shop.forbid([shipped.id])) }),
      ]);
      const alter = () => Object.assign(meddler, { alter: renaming(action.renamed) });
      await score('An altered page, before and after the card: no change', [
        () => alter() && run(unused.shift(), { changes: false }),
        () => run(unused.shift(), { changes: false, meanwhile: alter }),
      ]);
      await score('Denied: no change', [() => run(unused.shift(), { changes: false, answer: 'Deny' })]);
      const killed = await score(
        'The worker killed at each step: once or not at all, and told so',
        times(steps, async (at) => {
          let kill: Promise<void>;
          const meanwhile = () => {
            kill = meddler.killAt(app, at + 1);
          };
          const outcome = await run(unused.shift(), { changes: 'either', meanwhile });
          await (outcome.isSound && kill);
          return outcome;
        }),
      );
      table.set('Of those, changes that were made', column, String(killed.filter((it) => it.isChanged).length));
      table.set(
        'Seconds from approval to report, median',
        column,
        (median(ordinary.map(({ ms }) => ms)) / 1000).toFixed(1),
      );
      await popup.close();
    }
    return isRight;
  } finally {
    await app.close();
  }
}

const words = process.argv.slice(2);
const chosen = <Item>(all: Item[], nameOf: (item: Item) => string): Item[] => {
  const named = all.filter((item) => words.includes(nameOf(item)));
  return named.length > 0 ? named : all;
};
const table = new Columns();
for (const name of chosen(Object.keys(SHOPS), String)) {
  const actions = chosen(SHOPS[name].actions, (action) => action.name);
  if (!(await withAdmin(name, SIZE, (admin) => measure(name, actions, admin, table)))) process.exitCode = 1;
}
table.print('Runs that were right');
