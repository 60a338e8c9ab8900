// The approval card of some steps: the order, the money and what changes, then all else that is sent.

import { isUnfilled, type SentField } from '../../page/act/control';
import { fold } from '../../page/lexicon/fold';
import { isMoneyField } from '../../page/lexicon/money';
import { vocabulary } from '../../page/lexicon/vocabulary';
import type { Fact, Preview } from '../../shared/card';
import { clip } from '../../shared/text';
import { isSeen, type Planned } from './plan';
import type { Sight } from './runner';

const EMPTY = '(empty)';
const NOT_YET = '(not on the page yet)';
const SHORT_FORM = 5;
const AT_STAKE = vocabulary('refund', 'amount');

/** The order that the steps are for, as it was read just now. */
export interface Subject {
  title?: string;
  facts: Fact[];
}

const factOf = ({ label, value }: SentField): Fact => ({ label, value: value || EMPTY });

function changeOf(step: Planned): Fact[] {
  if (isSeen(step) ? !step.field : step.action === 'click' || step.action === 'press') return [];
  const [label, value = ''] = [isSeen(step) ? step.label : step.target, step.value];
  const isKey = /\d/.test(value) && ((isSeen(step) && step.field?.isMoney) || isMoneyField(label, value));
  const before = isSeen(step) ? { was: step.now === value ? undefined : step.now } : { note: NOT_YET };
  return [{ label, value: value || EMPTY, ...before, isKey }];
}

/** A button with no name goes by its section. */
function deedOf(step: Planned): string {
  const { action, value } = isSeen(step) ? step.step : step;
  const name = isSeen(step) ? step.label || step.step.control.section || 'Unnamed button' : step.target;
  return action === 'press' ? `${value} in “${name}”` : name;
}

/** The fields that go with the clicks, each once, without those that the steps set. */
function othersSent(clicks: Sight[], sets: Sight[]): SentField[] {
  const all = clicks.flatMap(({ sends }, at) =>
    sends.filter(({ id }) => !clicks.slice(0, at).some((earlier) => earlier.sends.some((it) => it.id === id))),
  );
  for (const { field } of sets) {
    const at = all.findIndex(({ id, value }) => id === field?.id && value === field.value);
    if (at >= 0) all.splice(at, 1);
  }
  return all.filter((field) => field.isEdited || !isUnfilled(field));
}

export function previewOf(steps: Planned[], origin: string, order?: Subject): Preview {
  const seen = steps.filter(isSeen);
  const deeds = steps.filter((step) => changeOf(step).length === 0);
  const clicks = deeds.filter(isSeen);
  const senders = seen.filter(({ opens }) => !opens);
  const others = othersSent(senders, seen);
  const changes = [
    ...steps.flatMap(changeOf),
    ...others.filter((it) => it.isEdited).map((it): Fact => ({ ...factOf(it), isKey: it.isMoney && it.value !== '' })),
  ];
  // An amount that the page filled in is the point of a short form. In a long one, a price or total is a detail.
  const amounts = others.filter((it) => it.isMoney && !it.isEdited && /[1-9]/.test(it.value));
  const leading = others.length <= SHORT_FORM ? amounts : amounts.filter(({ label }) => AT_STAKE.test(fold(label)));
  const money = [...changes.filter(({ isKey }) => isKey), ...leading.map((it) => ({ ...factOf(it), isKey: true }))];

  const { heading = '', dialog = '' } = clicks.at(-1) ?? seen[0] ?? {};
  const rows = new Set(clicks.flatMap(({ row, label }) => (row && row !== label ? row : [])));
  const last = deeds.at(-1);
  const what = last
    ? deedOf(last)
    : changes.length > 1
      ? `Fill in ${changes.length} fields`
      : `Set “${changes[0]?.label}”`;
  const choice = seen.find(({ step }) => step.control.kind === 'select')?.value;
  const gist = money[0] ? [choice, money[0].value] : [];
  const about = order?.title ?? (rows.size === 0 && clip(heading, 80));
  const isInTitle = deeds.length === 1 && clicks.length === 1 && !clicks[0]?.step.control.section;
  // On their own tab, users answer the browser's boxes themselves.
  const questions = order ? deeds.flatMap((step) => (isSeen(step) ? step.step : step).confirm ?? []) : [];
  const hidden = Math.max(0, ...senders.map((it) => it.hidden));
  return {
    title: [about, [what, ...gist].filter(Boolean).join(' · ')].filter(Boolean).join(': '),
    about: { amount: money[0]?.value },
    facts: [
      ...(order?.facts ?? []),
      ...[...rows].map((value) => ({ label: 'In the row', value })),
      ...money,
      ...changes.filter(({ isKey }) => !isKey),
      ...(dialog && changes.length === 0 ? [{ label: 'The page says', value: dialog }] : []),
      ...(isInTitle ? [] : deeds).map((step) => ({
        label: (isSeen(step) ? step.step : step).action === 'press' ? 'Press' : 'Click',
        value: deedOf(step),
        note: isSeen(step) ? step.step.control.section || undefined : NOT_YET,
      })),
      ...questions.map((value) => ({ label: 'Says yes to', value })),
      ...(order?.facts[0]?.href ? [] : [{ label: 'Site', value: origin }]),
      ...clicks
        .filter(({ address, submits }) => address && !(submits && address.startsWith(`${origin}/`)))
        .map(({ address }) => ({ label: 'Goes to', value: address })),
    ],
    rest: [
      ...others.filter((it) => !it.isEdited && !leading.includes(it)).map(factOf),
      ...(hidden > 0 ? [{ label: 'Hidden fields', value: `${hidden}, set by the page` }] : []),
      ...clicks
        .filter(({ address, submits }) => submits && address.startsWith(`${origin}/`))
        .map(({ address }) => ({ label: 'To', value: address })),
    ],
  };
}
