import { clip } from '../../shared/text';
import { isFrameShown } from '../frames/find';
import { PageReader } from '../text/reader';
import { elementOf, REF, ROW, refIssuer } from '../text/refs';
import { controlKindOf, isChecked, isField, NAME_LIMIT, namesOf, namingTextOf, tidy } from '../view/controls';
import { closest } from '../view/tree';
import type { Control } from './control';
import { describe, fieldOf, misfits, nameOf } from './describe';

const CANDIDATES_SHOWN = 8;
const ROW_TEXT_LIMIT = 160;
const MODAL = 'dialog:modal, [aria-modal=true]';

interface Candidate {
  ref: string;
  /** Its name, kind and row, for the model to choose by. */
  description: string;
}

interface Found {
  exact: Candidate[];
  /** The number of exact matches, of which only the first few are listed. */
  count: number;
  similar: Candidate[];
  /** How the nearest control differs from a description that none fits. */
  difference?: string;
  isStale: boolean;
}

/** Names are the same whatever their case, spacing, digit width or surrounding punctuation. */
export function plainName(name: string): string {
  const folded = name.normalize('NFKC').toLowerCase();
  return folded.replace(/[^\p{L}\p{N}\p{Sc}]+/gu, ' ').trim() || folded.trim();
}

/** A long name counts both whole and as `read_page` cuts it. */
export function plainNamesOf(element: Element): string[] {
  return namesOf(element, Infinity).flatMap((name) => [...new Set([name, clip(name, NAME_LIMIT)])].map(plainName));
}

export function takesValue(target: Element): boolean {
  const element = fieldOf(target);
  const kind = controlKindOf(element) ?? '';
  if (isField(element)) return kind !== 'button';
  return (
    /^(editor|combobox|textbox)$/.test(kind) || isChecked(element) !== undefined || element.ariaHasPopup === 'listbox'
  );
}

export function rowTextOf(element: Element): string {
  const row = closest(element, ROW);
  return row && row !== element ? tidy(namingTextOf(row), ROW_TEXT_LIMIT) : '';
}

/** The last dialog that keeps the user from the rest of the page, if one is open. */
function openModal(elements: Element[]): Element | undefined {
  return closest(elements.findLast((element) => closest(element, MODAL)) ?? document.documentElement, MODAL);
}

interface Matches {
  exact: Element[];
  similar: Element[];
  difference?: string;
}

function byName(all: Element[], name: string, wantsValue: boolean): Matches {
  const wanted = plainName(name);
  const named = all
    .filter((element) => !wantsValue || takesValue(element))
    .map((element) => ({ element, names: plainNamesOf(element) }));
  const own = named.filter(({ names }) => names.includes(wanted));
  // Failing that, it may go by its column or its tooltip.
  const fitting = own.length > 0 ? own : named.filter(({ element }) => plainName(nameOf(element)) === wanted);
  const exact = fitting.map(({ element }) => element);
  const isNear = (it: string): boolean => it.includes(wanted) || ` ${wanted} `.includes(` ${it} `);
  return { exact, similar: named.filter(({ names }) => names.some(isNear)).map(({ element }) => element) };
}

function differenceOf(element: Element, part: keyof Control, wanted: Control): string {
  const [now, then] = [describe(element)[part] ?? '', wanted[part]];
  return {
    kind: `"${wanted.name}" is now a ${now}, not a ${then}.`,
    name: `"${then}" is not on the page; the nearest is "${now}".`,
    field: `"${wanted.name}" is now the field ${now || 'with no name'}, not ${then}.`,
    section: `"${wanted.name}" stands under "${now}", not under "${then}".`,
    row: `No row with "${then}" has "${wanted.name}".`,
  }[part];
}

function byDescription(all: Element[], wanted: Control): Matches {
  const judged = all.map((element) => ({ element, parts: misfits(element, wanted) }));
  const fitting = judged.filter(({ parts }) => parts.length === 0).map(({ element }) => element);
  // "Mug" is also in the row of "Mug tree", and "Line 1" fits "Line 2" where numbers vary.
  const same = fitting.filter((element) => {
    const { name, row } = describe(element);
    return wanted.row === undefined ? name === wanted.name : plainName(row ?? '') === plainName(wanted.row);
  });
  const near = judged.filter(({ parts }) => parts.length === 1 && (parts[0] !== 'name' || wanted.field));
  const [first] = near;
  return {
    exact: same.length > 0 ? same : fitting,
    similar: near.map(({ element }) => element),
    difference: first && differenceOf(first.element, first.parts[0] as keyof Control, wanted),
  };
}

function matchesOf(target: string | Control, wantsValue: boolean): Matches {
  const reader = new PageReader();
  reader.read();
  const all = reader.controls.map(({ element }) => element);
  const matches = typeof target === 'string' ? byName(all, target, wantsValue) : byDescription(all, target);
  const modal = openModal(all);
  // A button inside its dialog's trigger is one control, and a click on it reaches both.
  const exact = matches.exact.filter((outer) => !matches.exact.some((it) => it !== outer && outer.contains(it)));
  const inModal = exact.filter((element) => modal && closest(element, MODAL) === modal);
  return { ...matches, exact: inModal.length > 0 ? inModal : exact };
}

/** Only a ref, a whole name or a description finds a control: "Refund" is not "Refund all". */
export function find({ target, wantsValue }: { target: string | Control; wantsValue: boolean }): Found {
  const refOf = refIssuer();
  const listed = (elements: Element[]): Candidate[] =>
    elements.slice(0, CANDIDATES_SHOWN).map((element) => {
      const [ref, row] = [refOf(element), rowTextOf(element)];
      return {
        ref,
        description: `[${nameOf(element)}](${ref} ${controlKindOf(element) ?? 'clickable'})${row && ` in "${row}"`}`,
      };
    });
  const known = typeof target === 'string' && REF.test(target) ? elementOf(target) : undefined;
  if (known === 'stale' || !isFrameShown()) return { exact: [], count: 0, similar: [], isStale: known === 'stale' };
  const { exact, similar, difference }: Matches = known
    ? { exact: [known], similar: [] }
    : matchesOf(target, wantsValue);
  return { exact: listed(exact), count: exact.length, similar: listed(similar), difference, isStale: false };
}
