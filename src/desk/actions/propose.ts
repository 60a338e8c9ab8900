// What an action would do to one order, for the user to approve.

import browser from 'webextension-polyfill';
import { type Proposal, type ToolContext, ToolError } from '../../agent/tool';
import { isUnfilled, type SentField, UNCHECKED } from '../../page/act/control';
import { extrasAmong, holdsAmount } from '../../page/act/extras';
import { formatMoney } from '../../services/money/amounts';
import type { Fact, Order, Preview } from '../../shared/card';
import { hasGrant } from '../../store/grants';
import { orderPages } from '../../store/settings/order-pages';
import { isFill, type TaughtAction, type TaughtStep } from '../../store/settings/taught-actions';
import { answerBoxes } from '../../tabs/act/boxes';
import { withoutWrites } from '../../tabs/act/read-only';
import { type Sight, StepRunner, sightOf } from '../../tabs/act/runner';
import { warningOn } from '../earlier-attempt';
import { isSameNumber } from '../order-pages/merge';
import { type OrderTab, openOrderTab, orderFacts, requireOrder } from '../order-pages/order-tab';
import { glanceAtTab } from '../orders/lookup';
import { strangerWarning } from '../tickets/screening';
import { inPagesNotation, moneyIn, requireUnderCap } from './money';
import type { Plan } from './plan';
import { saveProgress } from './progress';
import { labelledOn } from './report';
import { resolveSteps } from './values';
import { isTick, nameOf, sentenceOf } from './wording';

/** How long a control gets to show on a page that is at rest. */
const DRAW_MS = 3000;
const EMPTY = '(empty)';

/** Looks at the steps' controls in turn. It fills nothing, and presses only what merely opens a form. */
async function lookAhead(steps: TaughtStep[], { tab, order }: OrderTab, signal: AbortSignal): Promise<Sight[]> {
  const page = { tab, signal };
  const runner = new StepRunner(page);
  const sights: Sight[] = [];
  for (const [at, step] of steps.entries()) {
    // Past the first step, a control may be waiting for a value, or for a request that was held back.
    const isAfterFill = sights.some(({ field }) => field);
    const sight = await (isAfterFill ? sightOf(page, step, true) : runner.find(step, DRAW_MS)).catch((error) =>
      at > 0 && error instanceof ToolError ? undefined : Promise.reject(error),
    );
    if (!sight) break;
    await requireOrder(page, order.title);
    sights.push(sight);
    if (sight.field) continue;
    if (isAfterFill || !sight.opens || step.confirm || at === steps.length - 1) break;
    await answerBoxes(tab, undefined);
    await withoutWrites(tab, () => runner.perform(sight));
  }
  return sights;
}

function refusal(error: unknown, order: Order): unknown {
  if (!(error instanceof ToolError)) return error;
  return new ToolError(
    `Nothing was done to order ${order.title}. ${error.message} The order’s state may not allow this, or the page has changed since the action was taught.`,
    error.grants,
    { type: 'facts', title: 'As it stands', facts: orderFacts(order) },
    [...error.labelled, ...labelledOn(order)],
  );
}

/** On a site that is not saved as an order page, only the user's own tab can lead to an order. */
async function linkInTab({ tab, signal }: ToolContext, site: string, number: string): Promise<string | undefined> {
  if (tab?.origin !== site || (await orderPages.get()).some(({ url }) => url.startsWith(`${site}/`))) return undefined;
  const [lookup] = await glanceAtTab({ tab, signal }, [number]);
  const order = lookup?.orders.find(({ title }) => isSameNumber(title, number));
  return order?.details ? (await browser.tabs.get(tab.id)).url : order?.link;
}

function changeOf(step: TaughtStep, sight: Sight | undefined): Fact {
  if (sight) return { label: sight.label, value: sight.value || EMPTY, was: sight.now || EMPTY };
  const { control, value } = step;
  const label = [nameOf(control), control.row].filter(Boolean).join(' · ');
  const ticked = value === 'false' ? UNCHECKED : 'checked';
  return { label, value: isTick(control) ? ticked : value || EMPTY, note: '(not on the page yet)' };
}

const isSet = ({ id, label }: SentField, sights: Sight[]): boolean =>
  sights.some(({ field }) => field?.id === id && field.label === label);

async function cardOf({ name, site, steps, money }: Plan, order: Order, sights: Sight[]): Promise<Preview> {
  const title = `${name}: order ${order.title}`;
  const amount = money && formatMoney(money.amount, money.currency);
  const changes = steps.flatMap((step, at) => (isFill(step) ? changeOf(step, sights[at]) : []));
  const others = sights.flatMap(({ sends }) => sends).filter((sent) => !isUnfilled(sent) && !isSet(sent, sights));
  const presses = steps.filter((step) => !isFill(step)).map(sentenceOf);
  return {
    title,
    warning: await warningOn({ title, about: { order: order.title } }),
    facts: [
      ...orderFacts(order),
      ...(amount ? [{ label: money.isAtMost ? 'At most' : 'Amount', value: amount, isKey: true }] : []),
      ...changes,
      ...(presses.length > 0
        ? [{ label: 'Steps', value: presses.join('\n'), note: `(on ${new URL(site).host})` }]
        : []),
    ],
    rest: others.map(({ label, value }) => ({ label, value })),
    about: { order: order.title, amount, done: `Ran “${name}” on order ${order.title}` },
  };
}

export async function proposeAction(
  action: TaughtAction,
  { order: number = '', ...values }: Record<string, string | undefined>,
  context: ToolContext,
): Promise<Proposal<Plan>> {
  const { name, site } = action;
  const stepsOn = (title: string): TaughtStep[] => resolveSteps(action, title.replace(/^#/, ''), values);
  // A missing value is told before any page is opened.
  stepsOn(number);
  if (!(await hasGrant([site]))) throw new ToolError(`Tabclerk needs access to ${site} to run "${name}".`, [site]);
  const link = await linkInTab(context, site, number);
  const opened = await openOrderTab(context, number, { site, link, isFresh: true });
  const { title } = opened.order;
  const { facts, tables, text } = opened.own;
  const order = { title, facts, tables, text };
  const steps = inPagesNotation(stepsOn(title), order);
  const sights = await lookAhead(steps, opened, context.signal).catch((error) =>
    Promise.reject(refusal(error, opened.order)),
  );
  const amounts = sights
    .flatMap(({ sends }) => extrasAmong(sends))
    .filter((it) => holdsAmount(it) && !isSet(it, sights));
  const money = await moneyIn(name, steps, order, [...new Map(amounts.map((it) => [it.id, it])).values()]);
  if (money) await requireUnderCap(money, order);
  const seen = sights.map(({ now, sends, step }) => ({ now, sends, row: step.control.row }));
  const plan = { id: crypto.randomUUID(), name, site, order, steps, seen, money };
  await saveProgress(plan, { done: 0, sent: 0, link: opened.url });
  const preview = await cardOf(plan, opened.order, sights);
  const warning = [strangerWarning(opened.order, context.tab), preview.warning].filter(Boolean).join(' ');
  return { plan, preview: { ...preview, warning: warning || undefined } };
}
