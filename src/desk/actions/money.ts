// The money in an action, which the refund cap limits.
import Big from 'big.js';
import { ToolError } from '../../agent/tool';
import type { SentField } from '../../page/act/control';
import { fold } from '../../page/lexicon/fold';
import { isMoneyField, REFUND_WORD } from '../../page/lexicon/money';
import { type DecimalMark, markProvedBy, readAmount, type Written } from '../../page/query/amount';
import { sum } from '../../services/money/amounts';
import { requireWithinCap } from '../../services/shops/cap';
import type { Fact } from '../../shared/card';
import { listActions } from '../../store/actions';
import { refundCap } from '../../store/settings/shops';
import type { TaughtStep } from '../../store/settings/taught-actions';
import { rowsOf, type Snapshot } from './snapshot';

const STARTS_WITH_FIGURE = /^(\P{L}*|[A-Z]{3} )\p{N}/u;
export const STILL_OPEN = /able|avail|max|remain|left/;

/** Marked as money, or a figure under a label of money. */
export function isMoneyStep({ action, control, value = '', isMoney = false }: TaughtStep): boolean {
  const isLabelled = isMoneyField(`${control.name} ${control.field ?? ''}`, '');
  return action === 'type' && (isMoney || (isLabelled && STARTS_WITH_FIGURE.test(value)));
}

export interface Money {
  amount: string;
  currency: string;
  /** The site works the amount out, and this is the most that it can come to. */
  isAtMost: boolean;
}

const sizeOf = (written: Written, mark: DecimalMark): Big =>
  new Big(written[mark] ?? written['.'] ?? written[','] ?? 0).abs();
const largest = (amounts: Big[]): Big => amounts.reduce((most, each) => (each.gt(most) ? each : most), new Big(0));

function amountsIn(texts: string[]): Written[] {
  return texts
    .flatMap((text) => text.split(/\n| · | [×x] /))
    .flatMap((part) => readAmount(part) ?? [])
    .filter(({ isMoney }) => isMoney);
}

export const amountsOn = (order: Snapshot): Written[] =>
  amountsIn([...order.facts.map(({ value }) => value), ...rowsOf(order).flat(), order.text ?? '']);

function markOn(order: Snapshot): DecimalMark {
  const proved = amountsOn(order).map(markProvedBy);
  return proved.includes(',') && !proved.includes('.') ? ',' : '.';
}

function typedAmount({ value = '', control }: TaughtStep): Big {
  const { '.': withPoint, ',': withComma } = (/^[\d.,' -]+$/.test(value) && readAmount(value)) || {};
  const amount = withPoint ?? withComma;
  if (!amount || (withComma ?? amount) !== amount)
    throw new ToolError(`"${value}" is not a plain amount for "${control.name}". Write it like 1234.50.`);
  return new Big(amount);
}

/** With each amount written as the page writes its own: a site that expects "12,50" may read "12.50" as 1250. */
export function inPagesNotation(steps: TaughtStep[], order: Snapshot): TaughtStep[] {
  return steps.map((step) => {
    if (!isMoneyStep(step)) return step;
    const decimals = /[.,](\d{1,2})$/.exec(step.value ?? '')?.[1]?.length;
    const plain = typedAmount(step).toFixed(decimals);
    return {
      ...step,
      isMoney: true,
      value: step.control.kind === 'number' ? plain : plain.replace('.', markOn(order)),
    };
  });
}

const signOf = (currency: string): string | undefined =>
  new Intl.NumberFormat('en', { style: 'currency', currency, currencyDisplay: 'narrowSymbol' })
    .formatToParts(0)
    .find(({ type }) => type === 'currency')?.value;

const unitsOn = (order: Snapshot): string[] => [...new Set(amountsOn(order).map(({ unit }) => unit))];

/** The currencies that the order may be in, by their caps: those with none, then the lowest. "$" may be several. */
export async function currenciesOn(order: Snapshot): Promise<string[]> {
  const units = unitsOn(order);
  const codes = units.filter((unit) => /^[A-Z]{3}$/.test(unit));
  const signs = units.filter((unit) => !codes.includes(unit) && !codes.some((code) => signOf(code) === unit));
  const caps = await refundCap.get();
  const bySign = Object.keys(caps).filter((code) => units.length === 0 || signs.includes(signOf(code) ?? ''));
  return [...codes, ...bySign].sort((a, b) => (caps[a] ?? -1) - (caps[b] ?? -1));
}

const countsIn = (texts: (string | undefined)[]): Big[] =>
  texts.flatMap((text = '') => /^(?:[×x] ?)?(\d{1,4})$/.exec(text)?.[1] ?? []).map((count) => new Big(count));

/** The most that a refund of whole lines comes to. Undefined where a line shows no price. */
function ofLines(steps: TaughtStep[], order: Snapshot): Big | undefined {
  const rows = Map.groupBy(steps, ({ control }) => fold(control.row ?? ''));
  const amounts = [...rows].map(([words, own]) => {
    const cells = rowsOf(order)
      .filter((row) => fold(row.join(' ')).includes(words))
      .flat();
    const prices = amountsIn(cells).map((written) => sizeOf(written, markOn(order)));
    const [ordered, asked] = [countsIn(cells), countsIn(own.map(({ value }) => value))];
    const hasLineTotal = prices.some((unit) => ordered.some((n) => n.gt(1) && unit.times(n).eq(largest(prices))));
    const count = largest([new Big(1), ...(asked.length > 0 ? asked : ordered)]);
    // Else they may be a unit's price and its tax. One that stands twice is a single unit's total.
    return hasLineTotal ? largest(prices) : sum([...new Set(prices.map(String))]).times(count);
  });
  return amounts.every((amount) => amount.gt(0)) ? sum(amounts) : undefined;
}

export const amountIn = ({ value }: Pick<SentField, 'value'>, order: Snapshot): Big =>
  sizeOf(readAmount(value) ?? { unit: '', isMoney: false }, markOn(order));

/**
 * The amounts that the steps type and that the page has been `seen` to fill in. For money that the site works out
 * itself, the most that it can come to.
 */
export function amountOf(
  steps: TaughtStep[],
  order: Snapshot,
  seen: Pick<SentField, 'value'>[],
  isSitesOwn: boolean,
): Omit<Money, 'currency'> {
  const typed = steps.filter(isMoneyStep);
  const given = sum([...typed.map((step) => typedAmount(step).abs()), ...seen.map((field) => amountIn(field, order))]);
  const isPriced = (row: string): boolean => typed.some(({ control }) => control.row === row);
  const unpriced = steps.filter(({ control: { row } }) => row && !isPriced(row));
  if (!isSitesOwn || (given.gt(0) && unpriced.length === 0)) return { amount: given.toFixed(), isAtMost: false };
  const total = largest(amountsOn(order).map((written) => sizeOf(written, markOn(order))));
  if (total.eq(0)) throw new ToolError('The order’s page shows no total, so this refund cannot be held to the cap.');
  const lines = unpriced.length > 0 ? ofLines(unpriced, order)?.plus(given) : undefined;
  return { amount: largest([given, lines?.lt(total) ? lines : total]).toFixed(), isAtMost: true };
}

/** The money that a taught action moves, if any. */
export async function moneyIn(
  name: string,
  steps: TaughtStep[],
  order: Snapshot,
  seen: SentField[] = [],
): Promise<Money | undefined> {
  const words = [name, ...steps.flatMap(({ control, value, action }) => [control.name, action === 'select' && value])];
  const isRefund = REFUND_WORD.test(fold(words.filter(Boolean).join(' ')));
  const isSitesOwn = isRefund || steps.some(({ extras }) => extras?.some(({ isMoney }) => isMoney));
  if (!isSitesOwn && !steps.some(isMoneyStep) && seen.length === 0) return undefined;
  const [currency] = await currenciesOn(order);
  if (currency) return { ...amountOf(steps, order, seen, isSitesOwn), currency };
  throw new ToolError(
    `No refund cap is set for ${unitsOn(order).join(' or ') || 'any currency'} in Settings, so no money can be moved.`,
  );
}

/** The cap is for all of an order's refunds: those in the action log, or those on its page if they come to more. */
export async function requireUnderCap(money: Money, order: Snapshot, exceptId?: string): Promise<void> {
  const bare = (number = ''): string => number.replace(/^#/, '');
  const logged = (await listActions())
    .filter(({ id, outcome }) => id !== exceptId && outcome !== 'failed')
    .filter(({ preview }) => order.title && bare(preview.about?.order) === bare(order.title))
    .flatMap(({ preview }) => readAmount(preview.about?.amount ?? '') ?? [])
    .filter(({ unit }) => unit === money.currency)
    .map((written) => sizeOf(written, '.'));
  const isRefunded = ({ label }: Fact): boolean => REFUND_WORD.test(fold(label)) && !STILL_OPEN.test(fold(label));
  const shown = amountsIn(order.facts.filter(isRefunded).map(({ value }) => value));
  const earlier = largest([sum(logged), ...shown.map((written) => sizeOf(written, markOn(order)))]);
  await requireWithinCap(new Big(money.amount), money.currency, earlier);
}
