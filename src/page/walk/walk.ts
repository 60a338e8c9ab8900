import { pause } from '../../shared/pause';
import { type Doubt, type DoubtKind, doubt, type FactsOf } from '../check/doubts';
import { unclaimedDoubts } from '../check/rows';
import type { PageCall } from '../expose';
import { apply } from '../recipe/apply';
import { idAmong } from '../recipe/ids';
import { type List, LONG_LIST, type Row } from '../recipe/list';
import { Box } from '../view/box';
import { Guard, holdsDraft, holdsTicks } from './guard';
import { SLOWEST_ANSWER_MS, takeTurn } from './requests';
import { cellOf, fingerprintOf, hasOwnIds, isPlaceholder, isValue, rowNameOf, textOfRow } from './rows';
import { alarmsAmong, isEndless, isLoadingUnder } from './signs';
import { surroundingsOf } from './surroundings';
import { Traffic } from './traffic';

export const MOST_ROWS = 200_000;
const MOST_PAGES = 500;
export const TIME_LIMIT_MS = 90_000;
/** How long a virtual list gets to draw its rows after a jump. */
export const REDRAW_MS = 800;
const POLL_MS = 100;
/** A wait that has lasted this long stops reading the list in every frame. */
const SLOW_MS = 600;
/** A message may come a little before the rows do. */
const ALARM_MS = 1000;

/** A row that a search must find by one of `terms` before its finding nothing is an answer. */
export interface Proof {
  name: string;
  terms: string[];
}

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
  search?: { terms(list: List): string[]; proofs(list: List): Proof[]; fromPages: number; hasMatches(): boolean };
  /** The columns that a question about every row names, each with the one value that it must have, if any. */
  asked?(list: List): { label: string; value?: string }[];
  /** Once done, leave the page where the walk ended. */
  stays?: boolean;
}

/** The next frame, or in a hidden tab, which draws none, the next timer. */
export function nextFrame(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 100);
  });
}

const countSpinners = (): number => document.getAnimations().filter(isEndless).length;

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
  /** Its far columns have cells that are filled only once they are scrolled to. */
  hasLazyColumns = false;
  /** The longest that the page has taken to bring rows. */
  slowestMs = 0;
  /** The longest that a cell has been seen to take, and how often each kind of wait for one brought nothing. */
  readonly lateCells = { slowestMs: 0, vainWaits: new Map<object, number>() };
  readonly beganHidden = document.hidden;
  readonly guard = new Guard(() => [this.list, this.surroundings()]);
  readonly traffic = new Traffic();
  readonly hasOwnIds: boolean;
  readonly #spinners = countSpinners();
  #alarms: Set<string> | undefined;
  readonly #factAt = new Map<string, string>();
  readonly #pageOf = new Map<string, number>();

  constructor(
    readonly first: List,
    readonly fence: Element[],
    readonly job: Job,
    readonly call: PageCall,
    readonly deadline: number,
  ) {
    this.list = first;
    this.hasOwnIds = hasOwnIds(first);
  }

  end(): void {
    if (this.guard.rowWork.isOwed) this.guard.handBack(this.reread());
    this.guard.release();
    this.traffic.end();
  }

  get isOver(): boolean {
    if (this.job.isDone()) return true;
    if (this.call.signal.aborted) return this.cutShort('stopped');
    if (this.guard.isTakenBack || this.guard.rowWork.isOwed) return this.cutShort('interrupted');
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

  /** Whether the rows may be drawn anew. A virtual list keeps its ticks, as it must when the user scrolls it. */
  mayRedraw(losesTicks = true): boolean {
    const hasWork = holdsDraft(this.list) || (losesTicks && holdsTicks(this.list));
    if (hasWork) this.cutShort('wouldLoseWork');
    else this.guard.hold();
    return !hasWork;
  }

  /** Does something to the page that may make it ask its server. */
  async act(action: () => unknown): Promise<void> {
    this.#alarms ??= new Set(this.#alarmsNow());
    if (this.traffic.asksServer) await takeTurn();
    this.guard.handBack(this.list);
    if (this.guard.isTakenBack) return;
    this.guard.willAct();
    this.traffic.willAct();
    await action();
  }

  #alarmsNow(): string[] {
    const toasts = [...document.querySelectorAll('[role=alert]')].filter((each) => each.checkVisibility());
    return alarmsAmong([...this.surroundings(), ...this.list.unclaimed, ...toasts.map((each) => new Box(each))]);
  }

  #newAlarm(): string | undefined {
    return this.#alarms && this.#alarmsNow().find((text) => !this.#alarms?.has(text));
  }

  /** Notes an error that the page has come to show, or has had from its server. */
  hasFailed(): boolean {
    const alarm = this.#newAlarm();
    if (alarm) this.#alarms = new Set(this.#alarmsNow());
    if (alarm !== undefined) return this.cutShort('alert', alarm);
    return this.traffic.refusal !== undefined && this.cutShort('refused', `HTTP ${this.traffic.refusal}`);
  }

  /** Notes why rows that were due have not come. */
  giveUp(): void {
    if (this.guard.isTakenBack) this.cutShort('interrupted');
    else if (!this.hasFailed()) this.cutShort('notLoaded');
  }

  get isLoading(): boolean {
    const isBusy = this.list.box.element.closest('[aria-busy=true]') !== null;
    return isBusy || countSpinners() > this.#spinners || isLoadingUnder(this.list, this.surroundings());
  }

  /** A new order pushes every later one down, and the last of each page onto the next. */
  #wasOnAnotherPage(name: string): boolean {
    const key = `${this.source} ${name}`;
    if (!this.#pageOf.has(key)) this.#pageOf.set(key, this.page);
    return this.#pageOf.get(key) !== this.page && this.cutShort('changed');
  }

  /** What was read of a row must hold when it is read again. */
  #checkFact(key: string, fact: string): void {
    if (!isValue(fact)) return;
    if ((this.#factAt.get(key) ?? fact) !== fact) this.cutShort('changed');
    this.#factAt.set(key, fact);
  }

  /** Hands rows to the job and returns their keys. Without a stated index, a row is known by `placeOf`, or else by its name. */
  take(list: List, placeOf?: (row: Row) => number): string[] {
    const keys: string[] = [];
    const repeats = new Map<string, number>();
    // A list that came this long is read once, and naming its rows would double the time.
    const isLong = list.rows.length > LONG_LIST && this.first.rows.length > LONG_LIST;
    const asked = this.job.asked?.(list) ?? [];
    for (const [position, stated] of list.rows.entries()) {
      const row = this.trustsIndexes ? stated : { ...stated, index: 0 };
      if (this.seen.size >= MOST_ROWS && this.isOver) break;
      const id = isLong ? undefined : idAmong(row.fields(), list.idColumns);
      const name = isLong ? position : this.hasOwnIds ? rowNameOf(row, list) : textOfRow(row);
      if (!isLong && (isPlaceholder(row, list) || (id && this.#wasOnAnotherPage(String(name))))) continue;
      const identity = String(row.index || (placeOf?.(row) ?? name));
      const repeat = repeats.get(identity) ?? 0;
      if (!isLong) repeats.set(identity, repeat + 1);
      const key = `${this.source} ${this.page} ${repeat} ${identity}`;
      if (id && row.index) this.#checkFact(key, id);
      else if (id === identity) for (const { label } of asked) this.#checkFact(`${key} ${label}`, cellOf(row, label));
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
      if (now === undefined && performance.now() - start > patienceMs) return false;
      if (previous !== undefined && performance.now() - start > patienceMs * 4) return now !== undefined;
      previous = now;
      await nextFrame();
    }
  }

  /** The same, for rows from a server. Only time in which none are owed and nothing is loading counts towards `quietMs`. */
  async arrival(
    test: (list: List) => boolean,
    quietMs: number,
    isOwed: (list: List) => boolean = () => false,
  ): Promise<boolean> {
    const start = performance.now();
    let [busyAt, calmAt] = [start, start];
    const isSlow = (): boolean => performance.now() - start > SLOW_MS;
    while (!(await this.settle(test, isSlow() ? 0 : POLL_MS))) {
      const [now, isLoading] = [performance.now(), this.isLoading];
      if (isLoading || this.traffic.isPending || isOwed(this.list)) busyAt = now;
      if (isLoading || !this.#newAlarm()) calmAt = now;
      const isLate = now - busyAt > quietMs || now - calmAt > ALARM_MS || now - start > SLOWEST_ANSWER_MS;
      // The rows may have come while this thread was held up.
      if (isLate) return nextFrame().then(() => this.settle(test, 0));
      if (this.guard.isTakenBack || this.guard.leadsTo) return false;
      if (isSlow()) await pause(POLL_MS);
    }
    this.slowestMs = Math.max(this.slowestMs, performance.now() - start);
    this.guard.handBack(this.list);
    return true;
  }
}
