// Keeps a walk from costing the user anything.
import type { List } from '../recipe/list';
import { type Box, findBoxes } from '../view/box';
import { focusedElement } from '../view/tree';
import { searchBoxAmong } from './filters';
import { leadsRow, RowWork } from './row-work';
import { controlsAmong } from './surroundings';

/** How long after a click a page may still be acting on it. */
const USERS_MS = 5000;
const OWN_MS = 100;
const TEXT_FIELD =
  'textarea, [contenteditable=""], [contenteditable=true], input:not([type=checkbox], [type=radio], [type=button], [type=submit])';

interface NavigateEvent extends Event {
  userInitiated: boolean;
  destination: { sameDocument: boolean; url: string };
}

export const isTypedIn = (element: Element | null): boolean => Boolean(element?.matches(TEXT_FIELD));

function fieldsIn(line: Box, selector: string): Element[] {
  return findBoxes(line, ({ element }) => element.matches(selector)).map(({ element }) => element);
}

/** Text that was typed in a row, or the cursor there. */
export function holdsDraft({ rows }: List): boolean {
  const fields = rows.flatMap(({ boxes }) => boxes.flatMap((line) => fieldsIn(line, `${TEXT_FIELD}, select`)));
  const changed = (fields as HTMLInputElement[]).filter(({ value, defaultValue = value }) => value !== defaultValue);
  // Where most differ from their markup, a script has filled them.
  return (
    (changed.length > 0 && changed.length < fields.length / 2) ||
    fields.some((field) => field === focusedElement() || field.matches(':user-valid, :user-invalid'))
  );
}

/** A row is selected, or the user has changed a box in it. */
export function holdsTicks({ rows }: List): boolean {
  return rows.some((row) => {
    const ticked = row.boxes[0]?.element.querySelectorAll('input:checked:enabled, [role=checkbox][aria-checked=true]');
    return [...(ticked ?? [])].some((box) => leadsRow(box, row) || box.matches(':user-valid'));
  });
}

function isOnList(path: EventTarget[], list: List, boxes: Box[]): boolean {
  const parts = [
    ...list.rows.flatMap((row) => row.boxes),
    ...controlsAmong(boxes),
    ...boxes.filter(({ element }) => element.matches('select, th, [role=columnheader], [type=checkbox]')),
  ];
  return [searchBoxAmong(boxes), ...parts.map(({ element }) => element)].some((part) => part && path.includes(part));
}

/** While a walk moves the page: submits no form, leaves for no other page, and notices the user. */
export class Guard {
  readonly #holding = new AbortController();
  #isHolding = false;
  #pressedAt = Number.NEGATIVE_INFINITY;
  #userAt = Number.NEGATIVE_INFINITY;
  /** The user has worked the list since, so it is theirs, as it stands. */
  isTakenBack = false;
  typedAt = Number.NEGATIVE_INFINITY;
  readonly rowWork = new RowWork();
  /** Where the last press would have taken the tab. */
  leadsTo: string | undefined;

  constructor(readonly look: () => [List, Box[]]) {}

  get #isUsers(): boolean {
    const now = performance.now();
    return now - this.#userAt < USERS_MS && (this.#userAt > this.#pressedAt || now - this.#pressedAt > OWN_MS);
  }

  hold(): void {
    if (this.#isHolding) return;
    this.#isHolding = true;
    const { signal } = this.#holding;
    const notice = (event: Event): void => {
      const { key = 'Enter' } = event as KeyboardEvent;
      if (!event.isTrusted || key !== 'Enter') return;
      if (event.type === 'beforeinput') this.typedAt = performance.now();
      else this.#userAt = performance.now();
      const [path, [list, boxes]] = [event.composedPath(), this.look()];
      const isInDraft = event.type !== 'click' && !(path[0] instanceof HTMLInputElement);
      if (!this.rowWork.note(path, list) && !isInDraft) this.isTakenBack ||= isOnList(path, list, boxes);
    };
    for (const type of ['click', 'keydown', 'beforeinput']) addEventListener(type, notice, { signal, capture: true });
    const stay = (event: Event, url?: string): void => {
      event.preventDefault();
      if (url && URL.parse(url)?.origin === location.origin) this.leadsTo = url;
    };
    addEventListener('submit', (event) => (!event.isTrusted || !this.#isUsers) && stay(event), { signal });
    // Not every browser tells of navigations. A link that no script has taken up by now would leave the page.
    const stayOnLink = (event: Event): void => {
      const link = event.composedPath().find((target) => target instanceof HTMLAnchorElement);
      const leaves = link?.protocol.startsWith('http') && link.href.split('#')[0] !== location.href.split('#')[0];
      if (leaves && !event.isTrusted && !event.defaultPrevented && !this.#isUsers) stay(event, link?.href);
    };
    addEventListener('click', stayOnLink, { signal });
    (globalThis as { navigation?: EventTarget }).navigation?.addEventListener(
      'navigate',
      (event) => {
        const { userInitiated, destination } = event as NavigateEvent;
        if (!userInitiated && !destination.sameDocument && !this.#isUsers) stay(event, destination.url);
      },
      { signal },
    );
  }

  /** Called just before each press or keystroke of the walk's own. */
  willAct(): void {
    this.hold();
    this.#pressedAt = performance.now();
    this.leadsTo = undefined;
  }

  /** Once the rows that the user worked on are shown again, the list is theirs. */
  handBack(list: List): void {
    this.isTakenBack ||= this.rowWork.restoreIn(list);
  }

  release(): void {
    this.#holding.abort();
  }
}
