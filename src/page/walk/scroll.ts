import { isUnnamed } from '../recipe/header';
import { idAmong } from '../recipe/ids';
import { commonest, fieldNamed, type List, LONG_LIST, type Row } from '../recipe/list';
import { rectOf } from '../view/box';
import { type Blinds, blindsFor, statesPlaces } from './blinds';
import { awaitCells } from './late-cells';
import { cellOf, isPlaceholder, isValue } from './rows';
import { scrollTo, type Track, trackOf } from './track';
import { extentOf, firstRowOf, hasEmptyColumns, hasVirtualRows, virtualColumnScroller } from './viewport';
import { nextFrame, type Walk } from './walk';
import { widen } from './widen';

const DRAW_MS = 3000;
/** At its edges a list may have nothing new to draw. */
const EDGE_MS = 200;
const FILL_MS = 600;
const RESTING_FRAMES = 2;
const FEWEST_ROWS_TO_SKIM = 200;

interface Stretch {
  top: number;
  bottom: number;
}

interface Drawn extends Stretch {
  keys: string[];
}

/** Moves a virtual list under the job's eyes, down and sideways. */
class Sweep {
  readonly #track: Track;
  #sideways: Element | undefined;
  readonly #placeOf: ((row: Row) => number) | undefined;
  readonly #rowHeight: number;
  /** Those seen at any sideways position. */
  readonly #columns = new Set<string>();
  #blinds: Blinds | undefined;
  /** Where each row was in view, for those that were read without some columns. */
  readonly #skimmedAt = new Map<string, number>();
  /** Some lists move their rows first and refill them later. That shows as a gap, and the sweep starts again, slower. */
  #isCareful = false;

  constructor(
    readonly walk: Walk,
    track: Track,
    sideways: Element | undefined,
  ) {
    this.#track = track;
    this.#sideways = sideways;
    const { rowHeight } = extentOf(walk.list, track);
    this.#rowHeight = rowHeight;
    // A row's text changes as its columns do, so it is known by where it stands.
    this.#placeOf =
      sideways && (({ boxes: [box] }) => (box ? Math.round(((rectOf(box).top - track.origin) / rowHeight) * 2) : 0));
  }

  take(): string[] {
    return this.walk.take(this.walk.list, this.#placeOf);
  }

  /** Waits until the list has drawn what `isDrawn` asks for and then, unless it is plainly whole, until it rests. */
  async #drawing(
    isDrawn: (list: List) => boolean,
    isWhole: (list: List) => boolean = () => false,
    patienceMs = EDGE_MS,
  ): Promise<void> {
    const start = performance.now();
    let restingFrames = 0;
    const observer = new MutationObserver(() => {
      restingFrames = -1;
    });
    observer.observe(this.walk.list.box.element, { subtree: true, childList: true, characterData: true });
    for (let frames = 1; ; frames++) {
      await nextFrame();
      restingFrames++;
      // Changes inside shadow roots go unobserved, so it also reads at rest.
      const list = restingFrames === 1 && frames > 1 ? this.walk.list : this.walk.reread();
      const waited = performance.now() - start;
      const isResting = restingFrames >= RESTING_FRAMES * (this.#isCareful ? 2 : 1);
      if (
        isDrawn(list)
          ? isResting || (!this.#isCareful && isWhole(list))
          : isResting && frames > 8 && waited > patienceMs
      )
        break;
      if (waited > DRAW_MS * 2) break;
    }
    observer.disconnect();
  }

  /** Those of `labels` that are drawn with something in them. */
  #filled(labels: string[], { rows } = this.walk.list): string[] {
    return this.walk.hasLazyColumns
      ? labels.filter((label) => rows.some((row) => isValue(cellOf(row, label))))
      : labels;
  }

  async moveSideways(left: number): Promise<void> {
    if (!this.#sideways || Math.abs(this.#sideways.scrollLeft - left) < 1) return;
    const drawnIn = (list: List): string => String(this.#filled(list.columns, list));
    const before = drawnIn(this.walk.list);
    scrollTo(this.#sideways, { left });
    await this.#drawing((list) => drawnIn(list) !== before, undefined, this.walk.hasLazyColumns ? FILL_MS : EDGE_MS);
  }

  /** Reads every column of the rows in view, and returns the scroll positions at which the job's columns show. */
  async across(): Promise<number[]> {
    const sideways = this.#sideways;
    if (!sideways) return [0];
    const start = sideways.scrollLeft;
    const sign = getComputedStyle(sideways).direction === 'rtl' ? -1 : 1;
    const end = sideways.scrollWidth - sideways.clientWidth;
    const count = Math.ceil(end / (sideways.clientWidth * 0.7));
    const stops = Array.from({ length: count + 1 }, (_, stop) => (sign * end * stop) / count);
    const needs = new Map<number, string[]>();
    for (const left of stops) {
      await this.moveSideways(left);
      this.take();
      for (const label of this.walk.list.columns) this.#columns.add(label);
      needs.set(left, this.#filled(this.walk.job.columnsNeeded(this.walk.list)));
    }
    await this.moveSideways(start);
    const missing = new Set([...needs.values()].flat());
    const chosen: number[] = [];
    while (missing.size > 0) {
      const gain = (left: number): number => needs.get(left)?.filter((label) => missing.has(label)).length ?? 0;
      const best = stops.reduce((a, b) => (gain(b) > gain(a) ? b : a));
      chosen.push(best);
      for (const label of needs.get(best) ?? []) missing.delete(label);
    }
    return chosen.length > 0 ? chosen : [start];
  }

  /** The unbroken run of drawn rows that covers the top of the view, once there is one. */
  #drawnRun(list: List, fewestFields: number): Stretch | undefined {
    const origin = this.#track.origin;
    const spans = list.rows
      .filter((row) => row.fields().length >= fewestFields && !isPlaceholder(row, list))
      .map(({ boxes }) => boxes.map(rectOf))
      .map((rects) => ({
        top: Math.min(...rects.map(({ top }) => top)) - origin,
        bottom: Math.max(...rects.map(({ bottom }) => bottom)) - origin,
      }))
      .sort((a, b) => a.top - b.top);
    const { top: viewTop, viewHeight } = this.#track;
    const runs: typeof spans = [];
    for (const span of spans) {
      const last = runs.at(-1);
      // Group headings and margins leave small gaps; a row kept for its focus stands far off.
      if (last && span.top - last.bottom < (span.bottom - span.top) * 0.9 + (list.rows[0]?.index ? 0 : 60))
        last.bottom = span.bottom;
      else runs.push({ ...span });
    }
    return (
      runs.find(({ top, bottom }) => bottom > viewTop + viewHeight / 2 && top < viewTop + viewHeight) ??
      runs.findLast(({ bottom }) => bottom > viewTop)
    );
  }

  get #isAtEnd(): boolean {
    const { top, viewHeight, length } = this.#track;
    return top + viewHeight >= length - 2;
  }

  get #isLong(): boolean {
    return this.#track.length > this.#rowHeight * FEWEST_ROWS_TO_SKIM;
  }

  async #takeWhatIsWanted(): Promise<string[]> {
    const { walk } = this;
    const { list, job } = walk;
    // A row with no number may be a heading or a total, which its other cells tell.
    const isWanted = (row: Row): boolean =>
      !idAmong(row.fields(), list.idColumns) || Boolean(job.mayWantAll?.(row, list));
    const blinds = this.#blinds && list.rows.some(isWanted) ? this.#blinds : undefined;
    if (blinds) {
      blinds.raise();
      walk.reread();
    }
    const keys = this.take();
    if (this.#blinds || this.#sideways) for (const key of keys) this.#skimmedAt.set(key, this.#track.top);
    if (this.#sideways && job.wantsWholeRows?.()) await this.across();
    blinds?.lower();
    return keys;
  }

  /** Goes down with only the columns that the job needs drawn, where the grid allows it. */
  async skim(): Promise<void> {
    const { walk } = this;
    const { list, job } = walk;
    const [idColumn = ''] = list.idColumns;
    if (job.mayWantAll && this.#isLong && list.columns.includes(idColumn))
      this.#blinds = blindsFor(walk, [idColumn, ...job.columnsNeeded(list)]);
    try {
      this.#blinds?.lower();
      walk.reread();
      await this.#down();
    } finally {
      this.#blinds?.raise();
      this.#blinds = undefined;
      walk.reread();
    }
  }

  /** One pass in place of one for each screenful of columns, if the grid will draw them all at once. */
  async skimWidened(): Promise<boolean> {
    const { walk } = this;
    const sideways = this.#sideways;
    // Narrowing again would redraw the row that "Show on page" has found.
    if (!sideways || walk.job.stays || walk.hasLazyColumns || !this.#isLong || !statesPlaces(walk)) return false;
    const narrow = widen(walk.list, sideways);
    if (!narrow) return false;
    const hasAll = ({ columns, rows }: List): boolean =>
      rows.length > 0 && [...this.#columns].every((label) => isUnnamed(label) || columns.includes(label));
    try {
      await this.#drawing(hasAll);
      if (!hasAll(walk.list) || virtualColumnScroller(walk.list)) return false;
      this.#sideways = undefined;
      await this.skim();
      return true;
    } finally {
      this.#sideways = sideways;
      narrow();
      await this.#drawing((list) => virtualColumnScroller(list) !== undefined);
    }
  }

  /** Returns to the skimmed rows that the job's answer shows whole. */
  async fillIn(): Promise<void> {
    if (this.#skimmedAt.size === 0) return;
    const missing = new Set(this.walk.job.keysToQuote?.());
    for (const key of missing) {
      const top = this.#skimmedAt.get(key);
      if (top === undefined) continue;
      // How far a list draws beyond its view may depend on the way it came.
      for (const screens of [0, 0.7, -0.7]) {
        if (!missing.has(key) || this.walk.isOver) break;
        const drawn = await this.#stepper()(top + screens * this.#track.viewHeight);
        await this.across();
        for (const seen of drawn?.keys ?? []) missing.delete(seen);
      }
      if (missing.has(key)) this.walk.cutShort('notDrawn');
    }
  }

  /** A way to scroll down the present columns. It waits for the rows, reads them, and returns their stretch. */
  #stepper(): (top: number) => Promise<Drawn | undefined> {
    const { walk } = this;
    const track = this.#track;
    const fewestFields = Math.ceil((commonest(walk.list.rows.map((row) => row.fields().length)) ?? 1) / 2);
    // Cells may be filled a frame after their rows are placed.
    const [usual, needed] = [walk.list, this.#filled(walk.job.columnsNeeded(walk.list))];
    // On a busy machine, a pinned column of numbers comes later than the others (corpus: ag-grid).
    const awaited = [...needed, ...usual.idColumns.slice(0, 1).filter((label) => usual.columns.includes(label))];
    const isWhole = ({ rows }: List): boolean =>
      rows.every((row) => awaited.every((label) => fieldNamed(row.fields(), label)));
    const fillsView = (list: List): boolean => {
      const drawn = this.#drawnRun(list, fewestFields);
      if (!drawn || drawn.top > track.top + this.#rowHeight * 3) return false;
      return drawn.bottom >= track.top + track.viewHeight - this.#rowHeight * (this.#isAtEnd ? 0.5 : 1);
    };
    return async (top) => {
      await track.moveTo(top);
      const isNearEdge = top < track.viewHeight || top > track.length - track.viewHeight * 2;
      await this.#drawing(fillsView, isWhole, isNearEdge ? EDGE_MS : DRAW_MS);
      await awaitCells(walk, needed, usual, true);
      const drawn = this.#drawnRun(walk.list, fewestFields);
      const keys = await this.#takeWhatIsWanted();
      return drawn && { ...drawn, keys };
    };
  }

  /** Halves a sorted list towards the job's goal. It may miss, so it never stands in for `skim`. */
  async seek(): Promise<void> {
    const { walk } = this;
    const step = this.#stepper();
    let [low, high] = [0, this.#track.length];
    for (let at = this.#track.top; !walk.isOver && high - low > this.#track.viewHeight / 4; ) {
      const bearing = walk.job.bearing?.(walk.list);
      if (!bearing) return;
      if (bearing > 0) low = at;
      else high = at;
      at = (low + high) / 2;
      await step(at);
    }
  }

  /** From top to bottom, in steps as long as what the list draws, which is more than a screen. */
  async #down(): Promise<void> {
    const { walk } = this;
    const [track, rowHeight, step] = [this.#track, this.#rowHeight, this.#stepper()];
    let last: (Drawn & { at: number }) | undefined;
    let mayLead = true;
    for (let target = 0; !walk.isOver; ) {
      if (document.hidden) return void walk.cutShort('hiddenTab');
      const { length } = track;
      const drawn = await step(target);
      if (track.length < length / 2) return void walk.cutShort('changed');
      const at = track.top;
      if (!drawn) {
        // Other content may stand above or below the rows.
        if (!last && !this.#isAtEnd && at < track.viewHeight * 5) target = at + track.viewHeight / 2;
        else if (last && last.bottom > track.length - track.viewHeight * 2) return;
        else return void walk.cutShort('notDrawn');
        continue;
      }
      // Lists that estimate their height shift as they scroll, so only a row seen twice proves that none was skipped.
      const { keys: before, bottom = 0 } = last ?? {};
      if (last && (drawn.top > bottom + rowHeight * 3 || !drawn.keys.some((key) => before?.includes(key)))) {
        mayLead = false;
        target = (last.at + at) / 2;
        if (at - last.at > rowHeight * 2) continue;
        if (!this.#isCareful) {
          this.#isCareful = true;
          return this.#down();
        }
        walk.cutShort('notDrawn');
      }
      if (this.#isAtEnd) return;
      if (last && at <= last.at && at < target - 2) return void walk.cutShort('notDrawn');
      // What the list draws above the view lets the next step go that much further.
      const lead = mayLead ? Math.max(0, at - drawn.top - rowHeight) : 0;
      last = { ...drawn, at };
      target = Math.max(at + rowHeight, drawn.bottom + lead - rowHeight * (mayLead ? 1 : 3));
    }
  }
}

/** Reads one page of a list in full, scrolling where it draws only the rows or columns in view. */
export async function readInFull(walk: Walk): Promise<void> {
  const asked = walk.job.asked?.(walk.list).map(({ label }) => label) ?? [];
  const isTall = hasVirtualRows(walk.list);
  if (!isTall && walk.list.rows.length <= LONG_LIST)
    await awaitCells(walk, walk.job.columnsNeeded(walk.first), walk.first, false);
  const row = firstRowOf(walk.list);
  const drawsFew = virtualColumnScroller(walk.list);
  const isLazy = walk.hasLazyColumns || (!drawsFew && walk.seen.size === 0 && hasEmptyColumns(walk.list, asked));
  const sideways = drawsFew ?? (isLazy ? virtualColumnScroller(walk.list, true) : undefined);
  walk.hasLazyColumns = isLazy && sideways !== undefined;
  if (!row || (!sideways && !isTall)) return void walk.take(walk.list);
  const { statedRows = Number.POSITIVE_INFINITY, rows } = walk.list;
  if (isTall && statedRows <= rows.length) walk.trustsIndexes = false;
  const sweep = new Sweep(walk, trackOf(row), sideways);
  sweep.take();
  if (document.hidden) {
    if (!walk.job.isDone()) walk.cutShort('hiddenTab');
    return;
  }
  if (walk.isStaying || !walk.mayRedraw(false)) return;
  walk.job.wantsWholeRows?.();
  const stops = await sweep.across();
  // A row that matched in a later column has lost its earlier ones (react-data-grid).
  if (sideways && walk.job.wantsWholeRows?.()) await sweep.across();
  if (isTall) await sweep.seek();
  const isRead = !isTall || walk.isOver || (stops.length > 1 && (await sweep.skimWidened()));
  for (const left of isRead ? [] : stops) {
    if (walk.isOver) return;
    await sweep.moveSideways(left);
    await sweep.skim();
  }
  // Cells that wait to be seen stay empty in the rows out of view.
  for (const left of walk.hasLazyColumns && !isTall && asked.length > 0 ? stops : []) {
    await sweep.moveSideways(left);
    const isFilled = (label: string, rows: Row[]): boolean => rows.some((each) => isValue(cellOf(each, label)));
    const { rows: all } = walk.list;
    const cut = asked.find(
      (label) => isFilled(label, all) && ![all.slice(0, 3), all.slice(-3)].every((end) => isFilled(label, end)),
    );
    if (cut) walk.cutShort('blankCells', cut);
  }
  await sweep.fillIn();
}
