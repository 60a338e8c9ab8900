import type { Box } from '../view/box';
import { followPages } from './fetched';
import { claimedRows, type Pager, pagerOf } from './pager';
import { fingerprintOf, hasOtherRows, rowNameOf } from './rows';
import { readInFull } from './scroll';
import { wouldPost } from './surroundings';
import { trackOf } from './track';
import { firstRowOf, hasVirtualRows } from './viewport';
import { nextFrame, REDRAW_MS, type Walk } from './walk';

/** How long a page gets to turn when nothing says that there is another, or that it is loading. */
const TURN_MS = 10_000;
const LAST_TURN_MS = 1500;

export const pagerNow = (walk: Walk): Pager => pagerOf(walk.list, walk.surroundings());

export function choose(option: HTMLOptionElement): void {
  option.selected = true;
  for (const type of ['input', 'change']) option.closest('select')?.dispatchEvent(new Event(type, { bubbles: true }));
}

export async function press(walk: Walk, control: Box, isOwed = true, quietMs = TURN_MS): Promise<boolean> {
  if (wouldPost(control)) return false;
  const { element } = control;
  const before = fingerprintOf(walk.list);
  await walk.act(() => (element instanceof HTMLOptionElement ? choose(element) : (element as HTMLElement).click()));
  const hasTurned = await walk.arrival(
    (list) => hasOtherRows(list, before),
    quietMs,
    () => isOwed,
  );
  return hasTurned && !walk.guard.isTakenBack;
}

/** Pagers are often disabled for a moment after their rows have come. */
async function controlTowards(walk: Walk, step: number): Promise<Box | undefined> {
  for (let frames = 0; ; frames++) {
    const pager = pagerNow(walk);
    const control = step > 0 ? pager.next : pager.previous;
    if (control || frames > (pager.next || pager.previous ? 1 : 20) || walk.page === 0) return control;
    await nextFrame();
    walk.reread();
  }
}

/** Turns to a page, counted from where the walk began, by page number where that is quicker. */
export async function turnTo(walk: Walk, page: number): Promise<void> {
  while (walk.page !== page && !walk.guard.isTakenBack) {
    const { current, numbers } = pagerNow(walk);
    const wanted = page - walk.page;
    // A jump could pass over the page that the user has worked on.
    const jumps = current && !walk.guard.rowWork.isOwed ? [...numbers.keys()].map((number) => number - current) : [];
    const jump = [Math.sign(wanted), ...jumps].reduce((a, b) => (Math.abs(wanted - b) < Math.abs(wanted - a) ? b : a));
    const control = numbers.get((current ?? Number.NaN) + jump) ?? (await controlTowards(walk, jump));
    if (!control || !(await press(walk, control, false))) {
      walk.notes.add('The list could not be turned back to the page it was on.');
      return;
    }
    walk.page += jump;
  }
}

/** A virtual list's pager may do no more than scroll it. Asked with the list at its end, which it leaves at its start. */
export async function followsScrolling(walk: Walk): Promise<boolean> {
  const row = firstRowOf(walk.list);
  if (!row || document.hidden || !hasVirtualRows(walk.list) || !pagerNow(walk).previous) return false;
  const before = fingerprintOf(walk.list);
  await trackOf(row).moveTo(0);
  await walk.settle((list) => hasOtherRows(list, before), REDRAW_MS);
  for (let frames = 0; frames < 5 && pagerNow(walk).previous; frames++) await nextFrame().then(() => walk.reread());
  return !pagerNow(walk).previous;
}

/** Some pagers leave "Next" enabled to the end. */
function isOnLastPage(walk: Walk): boolean {
  const { current = 0, last } = pagerNow(walk);
  const isShort = walk.list.rows.length < walk.first.rows.length && !hasVirtualRows(walk.list);
  return last > 0 && current > last && (isShort || walk.seen.size === claimedRows(walk.surroundings()));
}

/** Reads the pages after this one and then those before it, with the list's own pager, and turns back if asked. */
export async function walkPages(
  walk: Walk,
  total: number | undefined,
  turnsBack: boolean,
  readByShortcut: (next: string) => Promise<boolean>,
): Promise<void> {
  if (!walk.mayRedraw()) return;
  const hasEarlier = Boolean(pagerNow(walk).previous);
  const visited = new Map([[fingerprintOf(walk.list), 0]]);
  for (const step of hasEarlier ? [1, -1] : [1]) {
    while (!walk.isOver && walk.seen.size < (total ?? Number.POSITIVE_INFINITY)) {
      const control = await controlTowards(walk, step);
      if (!control) break;
      const [before, top] = [fingerprintOf(walk.list), rowNameOf(walk.list.rows[0], walk.list)];
      const { current: from, last } = pagerNow(walk);
      const isLast = step > 0 && isOnLastPage(walk);
      const isOwed = !isLast && (step < 0 ? (from ?? 0) > 1 : total !== undefined || last > (from ?? last));
      if (!(await press(walk, control, isOwed, isLast ? Math.max(LAST_TURN_MS, walk.slowestMs * 3) : TURN_MS))) {
        const { leadsTo } = walk.guard;
        // The page turned to one with no rows, and must be turned back all the same.
        if (fingerprintOf(walk.list) !== before) walk.page += step;
        else if (leadsTo) {
          // The press would have loaded another document, so a copy of that is read.
          if (walk.page === 0 && !hasEarlier && (await readByShortcut(leadsTo))) break;
          if (!(await followPages(walk, walk.list, step, leadsTo)) && !isLast) walk.cutShort('unreadablePage');
          break;
        } else if (isLast && !wouldPost(control) && !walk.isOver && !walk.hasFailed()) break;
        if (wouldPost(control)) walk.cutShort('wouldPost');
        else walk.giveUp();
        break;
      }
      // A control that was taught may add rows rather than turn the page.
      if (walk.list.recipe.next && rowNameOf(walk.list.rows[0], walk.list) === top) {
        await readInFull(walk);
        continue;
      }
      // Some pagers go round from the last page to the first.
      const moved = (pagerNow(walk).current ?? Number.NaN) - (from ?? Number.NaN);
      const known = visited.get(fingerprintOf(walk.list));
      walk.page = known ?? walk.page + (moved * step < 0 ? moved : step);
      if (known !== undefined || moved * step < 0) break;
      // Something else has turned the list too.
      if (moved * step > 1) {
        walk.page += moved - step;
        walk.cutShort('changed');
      }
      visited.set(fingerprintOf(walk.list), walk.page);
      await readInFull(walk);
    }
    if (walk.isStaying || !(turnsBack || hasEarlier || walk.guard.rowWork.isOwed)) return;
    await turnTo(walk, 0);
  }
}
