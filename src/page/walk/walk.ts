import { type Doubt, type DoubtKind, doubt, type FactsOf } from '../check/doubts';
import { unclaimedDoubts } from '../check/rows';
import type { PageCall } from '../expose';
import { apply } from '../recipe/apply';
import { idAmong } from '../recipe/ids';
import { type List, LONG_LIST, type Row, textOfField } from '../recipe/list';
import type { Box } from '../view/box';
import { surroundingsOf } from './surroundings';

export const MOST_ROWS = 200_000;
const MOST_PAGES = 500;
export const TIME_LIMIT_MS = 90_000;
/** How long a virtual list gets to draw its rows after a jump. */
export const REDRAW_MS = 800;

/** What a walk is for. */
export interface Job {
  /** A row may come again under the same key, with other columns. */
  read(row: Row, key: string, list: List, page: number, source: string): void;
  isDone(): boolean;
  /** Which of the columns now drawn must be seen in every row. */
  columnsNeeded(list: List): string[];
  /** In a sorted list, whether the goal lies after (1) or before (-1) the rows now drawn; 0 if there is no telling. */
  bearing?(list: List): number;
  /** Whether a row read since the last call should be seen with all its columns. */
  wantsWholeRows?(): boolean;
  /** Whether a row's other columns may matter too. A job that can tell lets a long grid scroll by without them. */
  mayWantAll?(row: Row, list: List): boolean;
  /** The rows so far that must be seen whole after all, such as the one with the highest total. */
  keysToQuote?(): string[];
  /** What to try in the list's search box, and from how many pages on that beats paging. */
  search?: { terms(list: List): string[]; fromPages: number; hasMatches(): boolean };
  /** Once done, leave the page where the walk ended. */
  stays?: boolean;
}

export function textOfRow(row: Row | undefined): string {
  return row?.fields().map(textOfField).join('\t') ?? '';
}

/** Changes when a list shows other rows. */
export function fingerprintOf({ rows }: List): string {
  return `${rows.length} ${textOfRow(rows[0])} ${textOfRow(rows.at(-1))}`;
}

/** The next frame, or in a hidden tab, which draws none, the next timer. */
export function nextFrame(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 100);
  });
}

/** One pass over a list: what has been seen, what may still be spent, and why anything was missed. */
export class Walk {
  readonly seen = new Set<string>();
  readonly notes = new Set<string>();
  /** Why some rows may not have been reached. */
  readonly doubts = new Map<string, Doubt>();
  /** The latest reading of the list on the page. */
  list: List;
  /** Tells apart rows of different pages and searches that have the same place. */
  source = '';
  page = 0;
  /** Some virtual lists number only the rows in view. */
  trustsIndexes = true;
  readonly #idAt = new Map<string, string>();
  readonly #pageOf = new Map<string, number>();

  constructor(
    readonly first: List,
    readonly fence: Element[],
    readonly job: Job,
    readonly call: PageCall,
    readonly deadline: number,
  ) {
    this.list = first;
  }

  get isOver(): boolean {
    if (this.job.isDone()) return true;
    if (this.call.signal.aborted) return this.cutShort('stopped');
    if (performance.now() > this.deadline) return this.cutShort('limit', TIME_LIMIT_MS / 1000, 'seconds');
    if (Math.abs(this.page) >= MOST_PAGES) return this.cutShort('limit', MOST_PAGES, 'pages');
    return this.seen.size >= MOST_ROWS && this.cutShort('limit', MOST_ROWS, 'rows');
  }

  /** "Show on page" has arrived, so nothing is put back. */
  get isStaying(): boolean {
    return Boolean(this.job.stays) && this.job.isDone();
  }

  cutShort<Kind extends DoubtKind>(kind: Kind, ...facts: FactsOf<Kind>): true {
    this.doubts.set(kind, doubt(kind, ...facts));
    return true;
  }

  surroundings(): Box[] {
    return surroundingsOf(this.list, this.fence);
  }

  /** A new order pushes every later one down, and the last of each page onto the next. */
  #wasOnAnotherPage(row: Row, text: string, { idColumns }: List): boolean {
    const key = `${this.source} ${text}`;
    if (!this.#pageOf.has(key)) this.#pageOf.set(key, this.page);
    if (this.#pageOf.get(key) === this.page || !idAmong(row.fields(), idColumns)) return false;
    return this.cutShort('changed');
  }

  #checkPlace(key: string, id: string | undefined): void {
    if (!id) return;
    if ((this.#idAt.get(key) ?? id) !== id) this.cutShort('changed');
    this.#idAt.set(key, id);
  }

  /** Hands rows to the job and returns their keys. Without a stated index, a row is known by `placeOf`, or else by its text. */
  take(list: List, placeOf?: (row: Row) => number): string[] {
    const keys: string[] = [];
    const repeats = new Map<string, number>();
    const isLong = list.rows.length > LONG_LIST;
    for (const [position, stated] of list.rows.entries()) {
      const row = this.trustsIndexes ? stated : { ...stated, index: 0 };
      if (this.seen.size >= MOST_ROWS && this.isOver) break;
      const text = isLong ? '' : textOfRow(row);
      if (!isLong && (row.fields().length === 0 || this.#wasOnAnotherPage(row, text, list))) continue;
      const identity = String(row.index || (placeOf?.(row) ?? (isLong ? position : text)));
      const repeat = repeats.get(identity) ?? 0;
      if (!isLong) repeats.set(identity, repeat + 1);
      const key = `${this.source} ${this.page} ${repeat} ${identity}`;
      if (row.index && !isLong) this.#checkPlace(key, idAmong(row.fields(), list.idColumns));
      this.seen.add(key);
      keys.push(key);
      this.job.read(row, key, list, this.page, this.source);
    }
    for (const each of unclaimedDoubts(list)) this.doubts.set(each.kind, each);
    this.call.progress(`Read ${this.seen.size.toLocaleString('en')} rows`);
    return keys;
  }

  /** Reads the list again, wherever the page has redrawn it. */
  reread(): List {
    const { recipe, box } = this.first;
    const scope = box.anew();
    const wider = scope.element === box.element ? scope.parent : undefined;
    const list = apply(recipe, scope, this.first) ?? (wider && apply(recipe, wider, this.first));
    this.list = list ?? { ...this.first, box: scope, rows: [], unclaimed: [] };
    return this.list;
  }

  /** Waits until the list passes `test` and has held still for a frame. */
  async settle(test: (list: List) => boolean, patienceMs: number): Promise<boolean> {
    const start = performance.now();
    let previous: string | undefined;
    // Most frameworks have drawn by the end of the task.
    await Promise.resolve();
    for (;;) {
      const list = this.reread();
      const isBusy = list.box.element.closest('[aria-busy=true]') !== null;
      const now = test(list) && !isBusy ? `${list.columns} ${fingerprintOf(list)}` : undefined;
      if (now !== undefined && now === previous) return true;
      if (now === undefined && performance.now() - start > patienceMs * (isBusy ? 3 : 1)) return false;
      if (performance.now() - start > patienceMs * 4) return now !== undefined;
      previous = now;
      await nextFrame();
    }
  }
}
