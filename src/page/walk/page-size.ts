// A list's menu of page sizes, the browser's own or one that the page draws.

import { pause } from '../../shared/pause';
import { click } from '../act/events';
import { PAGE_SIZE } from '../lexicon/controls';
import { fold } from '../lexicon/fold';
import { Box } from '../view/box';
import { textOf } from '../view/pieces';
import { focusedElement } from '../view/tree';
import { isTypedIn } from './guard';
import { choose, pagerNow, press } from './pages';
import { realRows, rowNameOf } from './rows';
import { addressOf, controlsAmong, looksDisabled, postsBack, wouldPost } from './surroundings';
import { nextFrame, type Walk } from './walk';

export const LARGEST_PAGE = 1000;
const OPENING_FRAMES = 20;
const CLOSING_FRAMES = 120;
/** A drawn menu takes the cursor while it is open, so it waits for such a pause in the user's typing. */
const TYPING_PAUSE_MS = 1000;
const ENTRY = '[role=option], [aria-selected], [role=menuitem], [role=menuitemradio], button, li:not(:has(a, button))';

const sizeIn = (text: string): number => Number(/^\D*(\d+)\D*$/.exec(text)?.[1]);
const sizeOf = (entry: Element): number => sizeIn(entry.textContent);

function namesPageSize(box: Box): boolean {
  const text = fold(textOf(box));
  const isBare = !/\p{L}/u.test(text) && box.element.matches('[role=combobox], [aria-haspopup=listbox]');
  return isBare || text.replace(PAGE_SIZE, '') !== text;
}

/** The menu whose choice is `size`. */
export function sizeMenuOf(walk: Walk, size: number): Element | undefined {
  const boxes = walk.surroundings();
  const native = boxes
    .flatMap(({ element }) => (element instanceof HTMLSelectElement && !postsBack(element) ? element : []))
    .find(({ selectedOptions: [chosen], disabled }) => !disabled && chosen && sizeOf(chosen) === size);
  const drawn = [...controlsAmong(boxes), ...boxes.filter(({ role, tag }) => role === 'combobox' && tag !== 'select')];
  const isMenu = (box: Box): boolean =>
    sizeIn(textOf(box)) === size && namesPageSize(box) && !looksDisabled(box) && !wouldPost(box) && !addressOf(box);
  return native ?? drawn.find(isMenu)?.element;
}

/** A drawn menu is opened: its entries are the numbers that this brings into view. */
async function entriesOf(walk: Walk, menu: Element): Promise<Element[]> {
  if (menu instanceof HTMLSelectElement) return [...menu.options].filter(sizeOf);
  // Entries of no width are copies for screen readers, and take no click (antd-vue).
  const shown = (): Element[] =>
    [...document.querySelectorAll<HTMLElement>(ENTRY)].filter(
      (entry) => sizeOf(entry) && entry.offsetWidth > 0 && entry.checkVisibility(),
    );
  const before = new Set(shown());
  await walk.act(() => click(menu));
  for (let frames = 0; frames < OPENING_FRAMES; frames++) {
    await nextFrame();
    const entries = shown().filter((entry) => !before.has(entry));
    if (entries.length > 1) return entries;
  }
  return [];
}

/** Chooses the entry that `pick` gives. Returns its size, and whether other rows came. */
async function chooseSize(
  walk: Walk,
  menu: Element,
  pick: (entries: Element[]) => Element | undefined,
): Promise<{ size: number; hasTurned: boolean } | undefined> {
  const isDrawn = !(menu instanceof HTMLSelectElement);
  while (isDrawn && performance.now() - walk.guard.typedAt < TYPING_PAUSE_MS) await pause(TYPING_PAUSE_MS / 10);
  const cursor = focusedElement() as HTMLElement | null;
  const entries = await entriesOf(walk, menu);
  const entry = pick(entries);
  if (!entry && isDrawn && entries.length > 0)
    focusedElement()?.dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape', keyCode: 27, bubbles: true }));
  const [size, turning] = [entry && sizeOf(entry), entry && press(walk, new Box(entry), false)];
  if (isDrawn && isTypedIn(cursor)) await nextFrame().then(() => cursor?.focus({ preventScroll: true }));
  const hasTurned = Boolean(await turning);
  // A menu that is still fading would bring nothing into view when it is opened again (mui-grid).
  for (let frames = 0; isDrawn && entry?.checkVisibility() && frames < CLOSING_FRAMES; frames++) await nextFrame();
  return size ? { size, hasTurned } : undefined;
}

/** Chooses the largest size in a menu that can also go back to the present one. Returns the way to put it back. */
export async function enlargePage(walk: Walk): Promise<(() => Promise<void>) | undefined> {
  const { length } = realRows(walk.list);
  const top = rowNameOf(walk.list.rows[0], walk.list);
  const menu = sizeMenuOf(walk, length);
  if (!menu || !walk.mayRedraw()) return undefined;
  const usualAmong = (entries: Element[]): Element | undefined => entries.find((entry) => sizeOf(entry) === length);
  const largestAmong = (entries: Element[]): Element | undefined =>
    (usualAmong(entries) && entries.every((entry) => sizeOf(entry) % 5 === 0) ? entries : [])
      .filter((entry) => sizeOf(entry) >= length * 2 && sizeOf(entry) <= LARGEST_PAGE)
      .sort((a, b) => sizeOf(b) - sizeOf(a))[0];
  const chosen = await chooseSize(walk, menu, largestAmong);
  if (!chosen) return undefined;
  const putBack = async (): Promise<void> => {
    // The page may have drawn its menu anew.
    const now = menu.isConnected ? menu : (sizeMenuOf(walk, chosen.size) ?? menu);
    const usual = now instanceof HTMLSelectElement && usualAmong([...now.options]);
    if (!chosen.hasTurned && usual) await walk.act(() => choose(usual as HTMLOptionElement));
    else if (!(await chooseSize(walk, now, usualAmong)) && !walk.guard.isTakenBack)
      walk.notes.add('The list’s page size could not be put back.');
    // Most lists go back to their first page by themselves.
    while (walk.page !== 0 && rowNameOf(walk.list.rows[0], walk.list) !== top && !walk.guard.isTakenBack) {
      const { numbers, previous } = pagerNow(walk);
      const control = numbers.get(1) ?? previous;
      if (!control || !(await press(walk, control, false))) break;
    }
  };
  // A menu of something else, such as the last 10 or 30 days, leaves the page as long as it was.
  if (chosen.hasTurned && realRows(walk.list).length > length) return putBack;
  await putBack();
  walk.reread();
  return undefined;
}
