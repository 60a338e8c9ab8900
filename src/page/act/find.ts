import { clip } from '../../agent/text';
import { isFrameShown } from '../frames/find';
import { PageReader } from '../text/reader';
import { elementOf, REF, ROW, refIssuer } from '../text/refs';
import { isChecked, isField, kindOf, NAME_LIMIT, namesOf, tidy, wordsOf } from '../view/controls';
import { closest } from '../view/tree';

const CANDIDATES_SHOWN = 8;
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

export function takesValue(element: Element): boolean {
  const kind = kindOf(element) ?? '';
  if (isField(element)) return kind !== 'button';
  return (
    /^(editor|combobox|textbox)$/.test(kind) || isChecked(element) !== undefined || element.ariaHasPopup === 'listbox'
  );
}

export function rowTextOf(element: Element): string {
  const row = closest(element, ROW);
  return row && row !== element ? tidy(wordsOf(row), 160) : '';
}

/** The last dialog that keeps the user from the rest of the page, if one is open. */
function openModal(elements: Element[]): Element | undefined {
  return closest(elements.findLast((element) => closest(element, MODAL)) ?? document.documentElement, MODAL);
}

function byName(name: string, wantsValue: boolean): { exact: Element[]; similar: Element[] } {
  const reader = new PageReader();
  reader.read();
  const all = reader.controls.map(({ element }) => element);
  const modal = openModal(all);
  const wanted = plainName(name);
  const named = all
    .filter((element) => !wantsValue || takesValue(element))
    .map((element) => ({ element, names: plainNamesOf(element) }));
  const exact = named.filter(({ names }) => names.includes(wanted)).map(({ element }) => element);
  const inModal = exact.filter((element) => modal && closest(element, MODAL) === modal);
  const isNear = (it: string): boolean => it.includes(wanted) || ` ${wanted} `.includes(` ${it} `);
  return {
    exact: inModal.length > 0 ? inModal : exact,
    similar: named.filter(({ names }) => names.some(isNear)).map(({ element }) => element),
  };
}

/** Only a ref or a whole name finds a control: "Refund" is not "Refund all". */
export function find({ target, wantsValue }: { target: string; wantsValue: boolean }): Found {
  const refOf = refIssuer();
  const describe = (elements: Element[]): Candidate[] =>
    elements.slice(0, CANDIDATES_SHOWN).map((element) => {
      const [ref, row] = [refOf(element), rowTextOf(element)];
      return {
        ref,
        description: `[${namesOf(element)[0] ?? ''}](${ref} ${kindOf(element) ?? 'clickable'})${row && ` in "${row}"`}`,
      };
    });
  const known = REF.test(target) ? elementOf(target) : undefined;
  if (known === 'stale' || !isFrameShown()) return { exact: [], count: 0, similar: [], isStale: known === 'stale' };
  const { exact, similar } = known ? { exact: [known], similar: [] } : byName(target, wantsValue);
  return { exact: describe(exact), count: exact.length, similar: describe(similar), isStale: false };
}
