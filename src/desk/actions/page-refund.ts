// Holds a refund that `act_on_page` would make to the refund cap.
import { ToolError } from '../../agent/tool';
import { HIDDEN, type SentField, type Step, UNCHECKED } from '../../page/act/control';
import { holdsAmount } from '../../page/act/extras';
import { fold } from '../../page/lexicon/fold';
import { idsIn } from '../../page/lexicon/kinds';
import { REFUND_WORD } from '../../page/lexicon/money';
import { vocabulary } from '../../page/lexicon/vocabulary';
import { readAmount } from '../../page/query/amount';
import { withoutRefs } from '../../page/text/lines';
import { formatMoney } from '../../services/money/amounts';
import { subjectOf } from '../../store/action-words';
import { listActions } from '../../store/actions';
import { refundCap } from '../../store/settings/shops';
import { isSeen, type Planned } from '../../tabs/act/plan';
import type { Sight } from '../../tabs/act/runner';
import { glance } from '../../tabs/act/settle';
import type { Target } from '../../tabs/script';
import { type OrderTab, orderOnPage } from '../order-pages/order-tab';
import { amountOf, amountsOn, currenciesOn, isMoneyStep, type Money, requireUnderCap, STILL_OPEN } from './money';
import type { Snapshot } from './snapshot';

const AT_STAKE = vocabulary('amount', 'refund');
const DISMISS = vocabulary('dismiss');
/** A status, as in a list's filter. */
const REFUNDED = /^(\w+ly )?refunded\b/;

export interface PageRefund {
  money: Money;
  order: Snapshot;
}

export interface Capped {
  refund?: PageRefund;
  /** The click may refund more than the cap, or only open or close a form, so nothing may be sent during it. */
  isHeld?: boolean;
}

const saysRefund = (texts: (string | undefined)[]): boolean => REFUND_WORD.test(fold(texts.join(' ')));

function stepOf(step: Planned): Step {
  if (isSeen(step)) return step.step;
  const { target, ...rest } = step;
  return { ...rest, control: { kind: 'textbox', name: target } };
}

function maySend(planned: Planned): boolean {
  const { action, value } = stepOf(planned);
  if (isSeen(planned) && (planned.opens || planned.field)) return !planned.opens && planned.sends.length > 0;
  return action === 'click' || (action === 'press' && value === 'Enter');
}

/** The amounts that go along untyped: those that show, or else the hidden ones, or else the one on the button. */
function amountsSent(senders: Sight[], steps: Planned[]): Pick<SentField, 'value'>[] {
  const set = steps.filter(isSeen).map(({ field }) => field?.id);
  const fields = [...new Map(senders.flatMap(({ sends }) => sends).map((it) => [it.id, it])).values()]
    .filter((it) => holdsAmount(it) && !set.includes(it.id) && !STILL_OPEN.test(fold(it.label)))
    .filter(({ label, isEdited }) => isEdited || AT_STAKE.test(fold(label)));
  const shown = fields.filter(({ label }) => !label.endsWith(HIDDEN));
  if (shown.length > 0 || steps.map(stepOf).some(isMoneyStep)) return shown;
  return fields.length > 0
    ? fields
    : senders.flatMap(({ label }) => (readAmount(label)?.isMoney ? { value: label } : []));
}

/** A button, a question or a tick that says so. It needs no amount, since the site may work one out. */
function isCalledRefund(senders: Planned[], steps: Planned[], isOnTicket: boolean): boolean {
  const set = steps.filter(isSeen).flatMap(({ field, value }) => (field ? { ...field, value } : []));
  const sent = senders.filter(isSeen).flatMap(({ sends }) => sends);
  const fields = [...new Map([...sent, ...set].map((it) => [it.id, it])).values()];
  const ticks = fields.filter(({ label }) => saysRefund([label]) && !REFUNDED.test(fold(label)));
  const has = (state: string): boolean => ticks.some(({ value }) => value === state);
  const names = senders.map(stepOf).flatMap(({ control, confirm }) => [control.name, confirm]);
  const dialogs = has(UNCHECKED) ? [] : senders.filter(isSeen).map(({ dialog }) => dialog);
  // On a ticket, a tick outside a dialog is its tag or category.
  const isTicked = has('checked') && (!isOnTicket || senders.filter(isSeen).some(({ dialog }) => dialog));
  return isTicked || saysRefund([...names, ...dialogs]);
}

/** What stands around the steps says so, which an amount then bears out. */
function isAmidRefund(steps: Planned[], trail: Step[]): boolean {
  const own = [...trail, ...steps.map(stepOf)].flatMap(({ action, control, value }) => [
    ...Object.values({ ...control, row: '' }),
    action === 'select' ? value : '',
  ]);
  const around = steps
    .filter(isSeen)
    .flatMap(({ heading, address, sends }) => [
      heading,
      address,
      ...sends.filter(holdsAmount).map((it) => it.id + it.label),
    ]);
  return saysRefund([...own, ...around]);
}

/** Where no order's page gives its amounts, the row's or the page's text does. */
async function orderAt(page: Target, [sender]: Sight[], opened: OrderTab | undefined): Promise<Snapshot> {
  const known = opened?.own ?? (await orderOnPage(page));
  const title = known?.title ?? idsIn(sender?.row ?? '')[0] ?? '';
  if (known && amountsOn(known).length > 0)
    return { title, facts: known.facts, tables: known.tables, text: known.text };
  const row = known ? '' : (sender?.step.control.row ?? '');
  const lines = withoutRefs((await glance(page)).text).split('\n');
  const cells = lines.filter((line) => line.includes(row)).flatMap((line) => line.split('|'));
  return { title, facts: [], text: [...new Set(cells.filter((cell) => readAmount(cell)?.isMoney))].join('\n') };
}

/** "Are you sure?" after a refund that was counted is the same refund. */
async function confirmsLast(chatId: string | undefined, order: Snapshot, currency: string): Promise<boolean> {
  const last = (await listActions()).find((action) => action.chatId === chatId);
  const { order: title = '', amount } = last ? subjectOf(last) : {};
  const isCounted = last?.tool === 'act_on_page' && last.outcome === 'returned' && amount?.endsWith(` ${currency}`);
  return Boolean(isCounted) && title === order.title;
}

/** Throws if the steps would refund more than the cap. In a currency that has none, approval alone decides. */
export async function underCap(
  steps: Planned[],
  page: Target,
  opened: OrderTab | undefined,
  chatId: string | undefined,
): Promise<Capped> {
  const caps = await refundCap.get();
  // A policy whose cap is malformed or empty allows no refund.
  const isBarred = Object.keys(caps).length === 0;
  if (isBarred && !(await refundCap.lockedBy())) return {};

  const senders = steps.filter(maySend);
  const sights = senders.filter(isSeen);
  const sent = amountsSent(sights, steps);
  const isTyped = steps.map(stepOf).some(isMoneyStep);
  const hasAmount = isTyped || sent.length > 0;
  const isRefund =
    isCalledRefund(senders, steps, !opened && Boolean(page.tab?.ticket)) ||
    (hasAmount && isAmidRefund(steps, opened?.trail ?? []));
  if (senders.length === 0 || !isRefund) return {};

  const order = await orderAt(page, sights, opened);
  const currency = (await currenciesOn(order)).find((code) => code in caps);
  if (!currency && !isBarred) return {};

  const [only] = steps.every((step) => senders[0] === step || (isSeen(step) && step.opens)) ? sights : [];
  const isPlainClick = only && !only.field && !only.submits && !only.step.confirm;
  if (isPlainClick && DISMISS.replace(fold(only.label), () => '').trim() === '') return { isHeld: true };
  const mayOnlyOpen = isPlainClick && !only.dialog && !hasAmount;
  if (currency && only?.dialog && !hasAmount && (await confirmsLast(chatId, order, currency))) return {};
  try {
    if (!currency) throw new ToolError('Your organisation’s refund cap allows no refund.');
    const money = { ...amountOf(steps.map(stepOf), order, sent, true), currency };
    await requireUnderCap(money, order).catch((error: ToolError) => {
      const unsaid = 'No amount was given, so the most that it can come to was counted. Give one in the same call.';
      throw error.advise(money.isAtMost ? unsaid : 'Do not split it or try another way.');
    });
    // The form that it opens is counted when that is sent.
    return mayOnlyOpen ? {} : { refund: { money, order } };
  } catch (error) {
    if (mayOnlyOpen && error instanceof ToolError) return { isHeld: true };
    throw error;
  }
}

/** As the action log keeps it, where later refunds of the order find it. */
export function aboutRefund({ money, order }: PageRefund): { order?: string; amount: string } {
  return { order: order.title || undefined, amount: formatMoney(money.amount, money.currency) };
}
