import type { List, Row } from '../recipe/list';
import { rectOf } from '../view/box';
import { cellOf, isValue, realRows } from './rows';
import { isAwaited } from './signs';
import { trackOf } from './track';
import { nextFrame, type Walk } from './walk';

/** How long empty cells get to be filled, until so many waits show that the list's blanks are real. */
const BRIEF = { ms: 250, times: 4 };
/** The same, for blanks that are unlike what the column has shown. */
const LONG = { ms: 2000, times: 2 };
/** A longer frame is a stall, in which the page could fill nothing either. */
const LONGEST_FRAME_MS = 50;
const RUN = 3;

const blanksIn = (rows: Row[], label: string): number => rows.filter((row) => !isValue(cellOf(row, label))).length;

function awaitsRowsInView(list: List): boolean {
  const awaited = list.rows.slice(-200).flatMap((row) => (isAwaited(row, list) ? row.boxes.slice(0, 1) : []));
  if (!awaited[0]) return false;
  const { origin, top, viewHeight } = trackOf(awaited[0]);
  return awaited.map(rectOf).some((rect) => rect.bottom - origin > top && rect.top - origin < top + viewHeight);
}

/** Waits for what a list fills in after it has drawn its rows. `usual` tells how blank the `needed` columns are as a rule. */
export async function awaitCells(walk: Walk, needed: string[], usual: List, isVirtual: boolean): Promise<void> {
  const { lateCells: late } = walk;
  if (!walk.doubts.has('notLoaded') && awaitsRowsInView(walk.list))
    if (!(await walk.arrival((list) => !awaitsRowsInView(list), 0, awaitsRowsInView))) walk.giveUp();
  if (!isVirtual && walk.list === usual) return;
  const before = realRows(usual);
  const asked = walk.job.asked?.(walk.list).map(({ label }) => label) ?? [];
  const isFull = (label: string): boolean => asked.includes(label) && blanksIn(before, label) === 0;
  const isOdd = (label: string, rows: Row[]): boolean =>
    isFull(label)
      ? blanksIn(rows, label) > 0
      : blanksIn(before, label) < before.length / 4 &&
        [rows.slice(0, RUN), rows.slice(-RUN)].some((end) => blanksIn(end, label) === RUN);
  const countBlanks = (): number => needed.reduce((sum, label) => sum + blanksIn(realRows(walk.list), label), 0);
  for (let [blanks, waited] = [countBlanks(), 0]; blanks > 0 && !walk.isOver; ) {
    const kind = needed.some((label) => isOdd(label, realRows(walk.list))) ? LONG : BRIEF;
    const vain = late.vainWaits.get(kind) ?? 0;
    if (!late.slowestMs && (vain >= kind.times || (kind === BRIEF && !isVirtual))) break;
    if (waited > Math.max(kind.ms, late.slowestMs * 3)) {
      late.vainWaits.set(kind, vain + 1);
      break;
    }
    const start = performance.now();
    await nextFrame();
    if (!walk.traffic.isPending)
      waited += Math.min(performance.now() - start, document.hidden ? LONG.ms : LONGEST_FRAME_MS);
    walk.reread();
    const left = countBlanks();
    if (left < blanks) [late.slowestMs, waited] = [Math.max(late.slowestMs, waited), 0];
    blanks = left;
  }
  const rows = realRows(walk.list);
  const emptied = needed.find((label) => isFull(label) && blanksIn(rows, label) > Math.max(RUN, rows.length / 2));
  if (emptied) walk.cutShort('blankCells', emptied);
}
