import { rectOf } from '../records/box';
import { commonest, type List, type Row } from '../records/list';
import { extentOf, firstRowOf, hasVirtualRows, originOf, verticalScroller, virtualColumnScroller } from './viewport';
import { nextFrame, type Walk } from './walk';

const DRAW_MS = 3000;
const SIDEWAYS_DRAW_MS = 400;

export function scrollTo(scroller: Element, position: ScrollToOptions): void {
  scroller.scrollTo({ ...position, behavior: 'instant' });
  // The real event comes only with the next frame.
  (scroller === document.scrollingElement ? document : scroller).dispatchEvent(new Event('scroll'));
}

/** Moves a virtual list under the job's eyes, down and sideways. */
class Sweep {
  readonly #scroller: Element;
  readonly #sideways: Element | undefined;
  readonly #placeOf: ((row: Row) => number) | undefined;
  #stops: number[] = [];

  constructor(
    readonly walk: Walk,
    scroller: Element,
    sideways: Element | undefined,
  ) {
    this.#scroller = scroller;
    this.#sideways = sideways;
    const { rowHeight } = extentOf(walk.list, scroller);
    // A row's text changes as its columns do, so it is known by where it stands.
    this.#placeOf =
      sideways &&
      (({ boxes: [box] }) => (box ? Math.round(((rectOf(box).top - originOf(scroller)) / rowHeight) * 2) : 0));
  }

  take(): void {
    this.walk.take(this.walk.list, this.#placeOf);
  }

  async moveSideways(left: number): Promise<void> {
    if (!this.#sideways || Math.abs(this.#sideways.scrollLeft - left) < 1) return;
    const before = String(this.walk.list.columns);
    scrollTo(this.#sideways, { left });
    await this.walk.settle((list) => String(list.columns) !== before, SIDEWAYS_DRAW_MS);
  }

  /** Reads every column of the rows in view, and returns the scroll positions at which the job's columns show. */
  async across(): Promise<number[]> {
    const sideways = this.#sideways;
    if (!sideways) return [0];
    const start = sideways.scrollLeft;
    const sign = getComputedStyle(sideways).direction === 'rtl' ? -1 : 1;
    const end = sideways.scrollWidth - sideways.clientWidth;
    const count = Math.ceil(end / (sideways.clientWidth * 0.7));
    this.#stops = Array.from({ length: count + 1 }, (_, stop) => (sign * end * stop) / count);
    const needs = new Map<number, string[]>();
    for (const left of this.#stops) {
      await this.moveSideways(left);
      this.take();
      needs.set(left, this.walk.job.columnsNeeded(this.walk.list));
    }
    await this.moveSideways(start);
    const missing = new Set([...needs.values()].flat());
    const chosen: number[] = [];
    while (missing.size > 0) {
      const gain = (left: number): number => needs.get(left)?.filter((label) => missing.has(label)).length ?? 0;
      const best = this.#stops.reduce((a, b) => (gain(b) > gain(a) ? b : a));
      chosen.push(best);
      for (const label of needs.get(best) ?? []) missing.delete(label);
    }
    return chosen.length > 0 ? chosen : [start];
  }

  /** The unbroken run of drawn rows that covers the top of the view, once there is one. */
  #drawnRun(list: List, fewestFields: number): { top: number; bottom: number } | undefined {
    const origin = originOf(this.#scroller);
    const spans = list.rows
      .filter((row) => row.fields().length >= fewestFields)
      .map(({ boxes }) => boxes.map(rectOf))
      .map((rects) => ({
        top: Math.min(...rects.map(({ top }) => top)) - origin,
        bottom: Math.max(...rects.map(({ bottom }) => bottom)) - origin,
      }))
      .sort((a, b) => a.top - b.top);
    const { scrollTop, clientHeight } = this.#scroller;
    const runs: typeof spans = [];
    for (const span of spans) {
      const last = runs.at(-1);
      // Group headings and margins leave small gaps; a row kept for its focus stands far off.
      if (last && span.top - last.bottom < (span.bottom - span.top) * 0.9 + (list.rows[0]?.index ? 0 : 60))
        last.bottom = span.bottom;
      else runs.push({ ...span });
    }
    return (
      runs.find(({ top, bottom }) => bottom > scrollTop + clientHeight / 2 && top < scrollTop + clientHeight) ??
      runs.findLast(({ bottom }) => bottom > scrollTop)
    );
  }

  /** From top to bottom, in steps as long as what the list draws, which is more than a screen. */
  async down(): Promise<void> {
    const { walk } = this;
    const scroller = this.#scroller;
    const fewestFields = Math.ceil((commonest(walk.list.rows.map((row) => row.fields().length)) ?? 1) / 2);
    const { rowHeight } = extentOf(walk.list, scroller);
    let [covered, lead, target] = [Number.NEGATIVE_INFINITY, 0, 0];
    let isCautious = false;
    while (!walk.isOver) {
      scrollTo(scroller, { top: target });
      let run: { top: number; bottom: number } | undefined;
      const start = performance.now();
      const isAtEnd = (): boolean => scroller.scrollTop + scroller.clientHeight >= scroller.scrollHeight - 2;
      for (let frames = 1; ; frames++) {
        await nextFrame();
        run = this.#drawnRun(walk.reread(), fewestFields);
        const viewEnd = scroller.scrollTop + scroller.clientHeight;
        const startsInView = run && run.top <= Math.max(scroller.scrollTop + rowHeight * 3, covered + 2);
        const isFull = run && run.bottom >= viewEnd - rowHeight * (isAtEnd() ? 0.5 : 1) && startsInView;
        // At either end of the list, rows fill only part of the view.
        const hasWaited = frames > 8 && performance.now() - start > 250;
        if (
          isFull ||
          (run && hasWaited && (target === 0 || isAtEnd() || run.bottom > covered)) ||
          performance.now() - start > DRAW_MS
        )
          break;
      }
      if (!run && target === 0) run = { top: 0, bottom: scroller.clientHeight / 2 };
      if (!run) {
        if (covered < scroller.scrollHeight - scroller.clientHeight * 2)
          walk.cutShort('The list stopped drawing its rows.');
        return;
      }
      this.take();
      if (this.#sideways && walk.job.wantsWholeRows?.()) await this.across();
      if (target > 0 && run.top > covered + rowHeight * 0.9 && !isCautious) {
        // The step overshot what the list draws ahead.
        [isCautious, lead, target] = [true, 0, covered - rowHeight * 4];
        continue;
      }
      if (target > 0 && run.top > covered + rowHeight * 3) walk.cutShort('Some rows were never drawn.');
      if (isAtEnd()) return;
      if (run.bottom <= covered && scroller.scrollTop < target - 2) {
        walk.cutShort('The list would not scroll.');
        return;
      }
      if (target > 0 && !isCautious) lead = Math.max(0, scroller.scrollTop - run.top - rowHeight);
      covered = Math.max(covered, run.bottom);
      target = Math.max(
        scroller.scrollTop + rowHeight,
        covered + (lead > 0 ? lead : -rowHeight * (isCautious ? 4 : 1)),
      );
    }
  }
}

/** Reads one page of a list in full, scrolling where it draws only the rows or columns in view. */
export async function readInFull(walk: Walk): Promise<void> {
  const row = firstRowOf(walk.list);
  const sideways = virtualColumnScroller(walk.list);
  const isTall = hasVirtualRows(walk.list);
  if (!row || (!sideways && !isTall)) return walk.take(walk.list);
  const sweep = new Sweep(walk, verticalScroller(row), sideways);
  sweep.take();
  if (document.hidden) {
    if (!walk.job.isDone())
      walk.cutShort(
        'The list draws only the rows in view, and a hidden tab draws nothing. Bring the tab to the front to search all of it.',
      );
    return;
  }
  if (walk.isStaying) return;
  const stops = await sweep.across();
  walk.job.wantsWholeRows?.();
  for (const left of isTall ? stops : []) {
    if (walk.isOver) return;
    await sweep.moveSideways(left);
    await sweep.down();
  }
}
