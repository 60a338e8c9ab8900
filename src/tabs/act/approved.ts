import { ToolError } from '../../agent/tool';
import { HIDDEN, isUnfilled, type SentField } from '../../page/act/control';
import { isSeen, type Planned } from './plan';
import type { Sight } from './runner';

type Held = Pick<SentField, 'id' | 'value'>;

const FIGURE = /\d+(?:[.,]\d+)*/g;
const figuresIn = (text: string): number[] =>
  (text.match(FIGURE) ?? []).map((it) => Number(it.replace(/,(?=\d{3})/g, '').replace(',', '.')));

function identityOf({ step: { control }, heading, address, submits }: Sight): string {
  return JSON.stringify([control.kind, control.name.replace(FIGURE, '0'), control.row, heading, address, submits]);
}

/** Fields can share an id, so each entry of a list accounts for one. */
function strikeOff(list: Held[], fits: (held: Held) => boolean): boolean {
  const at = list.findIndex(fits);
  return at >= 0 && list.splice(at, 1).length > 0;
}

function unapprovedIn({ sends }: Sight, approved: Planned, taken: Sight[]): SentField[] {
  const heldAfter = (sights: Sight[]): Held[] =>
    sights.flatMap(({ field, value }) => (field ? { id: field.id, value } : []));
  const lastClick = taken.findLastIndex(({ field }) => !field);
  // The runner reads these again just before a click, and allows for a value that was only tidied.
  const justSet = heldAfter(taken.slice(lastClick + 1));
  const setEarlier = heldAfter(taken.slice(0, lastClick + 1));
  const shown = isSeen(approved) ? approved.sends : [];
  const expected = [...setEarlier, ...shown.filter(({ id }) => !setEarlier.some((it) => it.id === id))];
  // A page may come to list one recipient under two headings.
  const isTickedTwice = ({ id, label, value }: SentField): boolean =>
    value === 'checked' && shown.some((it) => it.id === id && it.label === label && it.value === value);
  const isCopy = ({ label, value }: SentField): boolean =>
    label.endsWith(HIDDEN) && taken.some((it) => it.field?.isMoney && Number(it.value) === Number(value));
  return sends
    .filter(({ id, value }) => !strikeOff(expected, (it) => it.id === id && it.value === value))
    .filter(({ id }) => !strikeOff(justSet, (it) => it.id === id))
    .filter((field) => !isTickedTwice(field) && !isCopy(field))
    .filter((field) => !isUnfilled(field) || expected.some(({ id }) => id === field.id));
}

/** Throws unless the step, as it stands now, is the one approved, and sends only what was shown or set since. */
export function checkApproved(now: Sight, approved: Planned, taken: Sight[], origin: string): void {
  const refuse = (why: string): Error =>
    new ToolError(`"${now.label}" was not used: ${why}.`).advise(
      'To go on, ask for that step again: the user then sees it as it is now.',
    );
  if (isSeen(approved)) {
    // A button may repeat what was filled in, as "Refund $20.00" does, but not name an amount of its own.
    const known = [approved.label, ...taken.map(({ value }) => value)].flatMap(figuresIn);
    if (identityOf(now) !== identityOf(approved) || !figuresIn(now.label).every((it) => known.includes(it)))
      throw refuse('it changed while the form was being filled');
  } else if (now.address && !now.address.startsWith(`${origin}/`)) throw refuse('it leads to another site');
  if (now.submits && taken.some(({ submits }) => submits)) throw refuse('a second form needs its own approval');
  const labels = now.opens ? [] : unapprovedIn(now, approved, taken).map(({ label }) => `"${label}"`);
  if (labels.length > 0) throw refuse(`it would send what was not approved, in ${labels.join(', ')}`);
}
