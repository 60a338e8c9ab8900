// What the user ticks or types in a row while a walk's next page is already on its way.
import type { List, Row } from '../recipe/list';
import { rowNameOf } from './rows';

const FIELD = 'input:not([type=button], [type=submit], [type=hidden]), textarea, [role=checkbox]';

interface Edit {
  row: string;
  at: number;
  isTicked: boolean;
  value: string | undefined;
  hasCursor: boolean;
}

const fieldsOf = ({ boxes }: Row): HTMLInputElement[] =>
  boxes.flatMap(({ element }) => [...element.querySelectorAll<HTMLInputElement>(FIELD)]);

const isTickBox = (field: Element): boolean => field.matches('[type=checkbox], [type=radio], [role=checkbox]');
const isTicked = (field: Element): boolean => field.matches(':checked, [aria-checked=true]');

/** A box at the start of a row selects it; one further on shows a value. */
export function leadsRow(box: Element, row: Row): boolean {
  const first = row.fields()[0]?.pieces[0]?.box.element;
  return Boolean(first && box.compareDocumentPosition(first) & Node.DOCUMENT_POSITION_FOLLOWING);
}

export class RowWork {
  readonly #edits = new Map<string, Edit>();

  get isOwed(): boolean {
    return this.#edits.size > 0;
  }

  /** False if the event was not on a row's field. */
  note(path: EventTarget[], list: List): boolean {
    const row = list.rows.find(({ boxes }) => boxes.some(({ element }) => path.includes(element)));
    const fields = row ? fieldsOf(row) : [];
    const at = fields.findIndex((field) => [field, ...(field.labels ?? [])].some((each) => path.includes(each)));
    const field = fields[at];
    // A switch further along the row may save itself, and must not be pressed again.
    if (!row || !field || (isTickBox(field) && !leadsRow(field, row))) return false;
    const name = rowNameOf(row, list);
    const keep = (): void => {
      const value = isTickBox(field) ? undefined : field.value;
      const edit = { row: name, at, isTicked: isTicked(field), value, hasCursor: field.matches(':focus') };
      this.#edits.set(`${name} ${at}`, edit);
    };
    keep();
    // The page has yet to act on the event, and may give these elements to another row meanwhile.
    const isNamed = (): boolean => row.boxes.some(({ element }) => element.textContent.includes(name));
    const wasNamed = isNamed();
    setTimeout(() => isNamed() === wasNamed && keep());
    return true;
  }

  /** Does the work again if its rows are shown, and tells whether they are. */
  restoreIn(list: List): boolean {
    let isShown = false;
    for (const edit of this.#edits.values()) {
      const row = list.rows.find((each) => rowNameOf(each, list) === edit.row);
      const field = row && fieldsOf(row)[edit.at];
      if (!field) continue;
      isShown = true;
      if (isTicked(field) !== edit.isTicked) field.click();
      if (edit.value === undefined) continue;
      if (field.value !== edit.value) {
        field.value = edit.value;
        field.dispatchEvent(new InputEvent('input', { bubbles: true, composed: true }));
      }
      if (edit.hasCursor && document.activeElement === document.body) field.focus({ preventScroll: true });
    }
    if (isShown) this.#edits.clear();
    return isShown;
  }
}
