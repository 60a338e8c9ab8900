import { type Grid, splitGrid } from '../recipe/grid';
import { spreadOf } from '../recipe/list';
import { type Box, isLandmark, isNavigation } from '../view/box';
import { piecesOf, textOf } from '../view/pieces';
import type { Work } from '../view/slices';

/** Of more children than this, a sample says as much about their kind as all would. */
const MOST_CHILDREN = 200;
const SAMPLED = 40;
const MOST_LINKS_IN_A_TILE = 6;
const FIGURE = /#\d\d|[A-Z]-?\d{3}|\d{5}|[$£¥€] ?\d|\d[.,]\d\d(?!\d)/g;
const BOXES_BETWEEN_PAUSES = 50;

export interface Overview {
  grids: Grid[];
  /** The site's own menus and footer. */
  menus: Box[];
  /** Those of them that have several numbers or amounts, as a list of orders does. */
  busyMenus: Box[];
  /** Left out of a sample. */
  unread: Box[];
}

/** A tile's footer may hold totals; the page's own, or a closing sentence, is about something else (opencart-order). */
export const isFurniture = (box: Box): boolean =>
  isNavigation(box) ||
  box.role === 'contentinfo' ||
  (box.tag === 'footer' &&
    (isLandmark(box.parent ?? box) ||
      box.element.querySelectorAll('a').length > MOST_LINKS_IN_A_TILE ||
      /©|\p{L}{5}[.。]$/u.test(textOf(box))));

/** Asks the element first, since `children` would read a box of very many in one step. */
const isWorthVisiting = (box: Box): boolean =>
  box.element.firstElementChild !== null || box.children.length > 0 || box.tag === 'footer';

/** One pass over what a page shows, except for the rows of its tables and for what is `taken`. */
export function* lookOver(root: Box, taken: Set<Box>): Work<Overview> {
  const found: Overview = { grids: [], menus: [], busyMenus: [], unread: [] };
  let count = 0;
  /** Whether all of it was read. */
  function* visit(box: Box): Work<boolean> {
    const grid = taken.has(box) ? undefined : splitGrid(box);
    if (grid) found.grids.push(grid);
    if (grid || taken.has(box)) return false;
    if (isFurniture(box)) {
      found.menus.push(box);
      if (!isNavigation(box) || (box.element.textContent.match(FIGURE)?.length ?? 0) < 2) return false;
      found.busyMenus.push(box);
    }
    yield* box.readInSteps();
    const { children } = box;
    const sample = new Set(children.length > MOST_CHILDREN ? spreadOf(children, SAMPLED) : []);
    const hasLandmarks = sample.size > 0 && box.element.querySelector('table, h1') !== null;
    let isWhole = true;
    for (const child of children) {
      if (
        sample.size > 0 &&
        !sample.has(child) &&
        child.tag === children[MOST_CHILDREN]?.tag &&
        !(hasLandmarks && child.element.querySelector('table, h1'))
      ) {
        found.unread.push(child);
        isWhole = false;
      } else if (isWorthVisiting(child) && !(yield* visit(child))) isWhole = false;
      if (++count % BOXES_BETWEEN_PAUSES === 0) yield;
    }
    // From the leaves up, so that no one step reads much.
    if (isWhole && box.display !== 'inline') piecesOf(box);
    return isWhole;
  }
  yield* visit(root);
  return found;
}
