// Asks a list's own search, and finds out whether to believe it.
import type { List } from '../recipe/list';
import { fetchList, followLinks, linkFrom } from './fetched';
import { searchBoxAmong } from './filters';
import { rangeAmong } from './pager';
import { pagerNow, turnTo } from './pages';
import { fingerprintOf, hasOtherRows, realRows, rowNameOf } from './rows';
import { addressFor, isPosted, type ListSearch, searchAddress, searchOf } from './search';
import { postsBack } from './surroundings';
import type { Walk } from './walk';

/** How long a box gets to react to typing, and then to Enter, while nothing shows that it is loading. */
const TYPING_MS = 1200;
const SUBMIT_MS = 5000;
/** No rows may mean "loading" as well as "none". */
const EMPTY_MS = 600;

/** `absent` is as sure as having read every row. */
export type Outcome = 'found' | 'absent' | 'unsure';

interface Searcher {
  /** The first page of the result. Undefined if the search did not answer. */
  ask(term: string, isKnown: boolean): Promise<List | 'none' | undefined>;
  readAll(list: List): Promise<unknown>;
  /** Whether an earlier "none" has since turned out to be how the list looks while it loads. */
  wasHasty?(): boolean;
}

/** Whether the search finds a row that is known to be there, by each column that could hold what is sought. */
async function isProved(walk: Walk, searcher: Searcher): Promise<boolean> {
  const proofs = walk.job.search?.proofs(walk.first) ?? [];
  const finds = async (name: string, [term, ...others]: string[]): Promise<boolean> => {
    const list = term && !walk.isOver && (await searcher.ask(term, true));
    if (typeof list === 'object' && list.rows.some((row) => rowNameOf(row, list) === name)) return true;
    return others.length > 0 && finds(name, others);
  };
  if (proofs.some(({ terms }) => terms.length === 0)) return false;
  for (const { name, terms } of proofs) if (!(await finds(name, terms))) return false;
  return proofs.length > 0;
}

async function run(walk: Walk, searcher: Searcher, terms: string[]): Promise<Outcome> {
  const queue = [...terms];
  let isSure: boolean | undefined;
  for (const term of queue) {
    // An empty term only gets past the user's own search.
    if (walk.isOver || (isSure && !term)) break;
    const list = await searcher.ask(term, false);
    if (!list && isSure === undefined) return 'unsure';
    walk.source = `search ${term}`;
    if (typeof list === 'object') await searcher.readAll(list);
    if (walk.job.search?.hasMatches()) return 'found';
    if (!list) isSure = false;
    isSure ??= await isProved(walk, searcher);
    if (searcher.wasHasty?.()) queue.splice(1, 0, term);
  }
  return isSure && !walk.isOver && walk.doubts.size === 0 ? 'absent' : 'unsure';
}

/** Asks the server through the search form, without touching the page. */
function inBackground(walk: Walk, search: ListSearch): Searcher {
  return {
    async ask(term) {
      let list = await fetchList(walk, addressFor(search, term));
      // Some admins answer a whole number with the order's own page, and the start of one with its row.
      if (list === 'elsewhere') list = await fetchList(walk, addressFor(search, term.slice(0, -1)));
      if (typeof list === 'string') return list === 'absent' ? 'none' : undefined;
      const isIgnored = term && list.rows.length > 1 && fingerprintOf(list) === fingerprintOf(walk.first);
      return isIgnored ? undefined : realRows(list).length > 0 ? list : 'none';
    },
    async readAll(list) {
      walk.take(list);
      await followLinks(walk, list);
    },
  };
}

function type(input: HTMLInputElement, text: string): void {
  input.value = text;
  input.dispatchEvent(new InputEvent('input', { bubbles: true, composed: true, inputType: 'insertText', data: text }));
  input.dispatchEvent(new KeyboardEvent('keyup', { bubbles: true, composed: true }));
  input.dispatchEvent(new Event('change', { bubbles: true }));
}

function submit(input: HTMLInputElement): void {
  const key = { key: 'Enter', code: 'Enter', keyCode: 13, which: 13, bubbles: true, composed: true, cancelable: true };
  const isUnhandled = ['keydown', 'keypress', 'keyup']
    .map((type) => input.dispatchEvent(new KeyboardEvent(type, key)))
    .every(Boolean);
  // A form with more in it than the search may do more than search.
  const isSearchOnly = input.form?.querySelector('table, [type=checkbox], textarea') === null;
  if (isUnhandled && isSearchOnly)
    input.form?.dispatchEvent(new SubmitEvent('submit', { bubbles: true, cancelable: true }));
}

/** Types into the list's search box. */
class Typist implements Searcher {
  hasChanged = false;
  #needsEnter = false;
  #emptyMs = EMPTY_MS;
  /** How soon after typing the list was first left with no rows, and how long known rows took. */
  #emptiedMs = Number.POSITIVE_INFINITY;
  #knownMs = 0;

  constructor(
    readonly walk: Walk,
    readonly input: HTMLInputElement,
    readonly readAll: () => Promise<void>,
  ) {}

  async ask(term: string, isKnown: boolean): Promise<List | 'none' | undefined> {
    const { walk, input } = this;
    const before = fingerprintOf(walk.list);
    let [start, emptyAt] = [performance.now(), 0];
    const isEmptied = (list: List): boolean =>
      !isKnown && realRows(list).length === 0 && fingerprintOf(list) !== before && !walk.isLoading;
    const hasAnswered = (list: List): boolean => {
      emptyAt = isEmptied(list) ? emptyAt || performance.now() : 0;
      return emptyAt ? performance.now() - emptyAt > this.#emptyMs : hasOtherRows(list, before);
    };
    await walk.act(() => type(input, term));
    let isAnswered = !this.#needsEnter && (await walk.arrival(hasAnswered, TYPING_MS, isEmptied));
    if (!isAnswered && !walk.guard.leadsTo) {
      if (!emptyAt && realRows(walk.list).length > 0) start = performance.now();
      if (!isPosted(input.form)) await walk.act(() => submit(input));
      isAnswered = await walk.arrival(hasAnswered, Math.max(SUBMIT_MS, walk.slowestMs * 2), isEmptied);
      this.#needsEnter ||= isAnswered;
    }
    this.hasChanged ||= fingerprintOf(walk.list) !== before;
    if (!isAnswered || walk.guard.isTakenBack || (emptyAt && walk.hasFailed())) return undefined;
    if (isKnown) this.#knownMs = performance.now() - start;
    if (emptyAt) this.#emptiedMs = Math.min(this.#emptiedMs, emptyAt - start);
    return emptyAt ? 'none' : walk.list;
  }

  wasHasty(): boolean {
    const wasHasty = this.#emptyMs === EMPTY_MS && this.#knownMs > this.#emptiedMs * 2 + EMPTY_MS / 2;
    if (wasHasty) this.#emptyMs += this.#knownMs * 2;
    return wasHasty;
  }
}

async function onPage(walk: Walk, typist: Typist, terms: string[]): Promise<Outcome> {
  const { input } = typist;
  const [typed, shown] = [input.value, fingerprintOf(walk.list)];
  const startPage =
    pagerNow(walk).current ??
    Math.ceil((rangeAmong(walk.surroundings(), walk.list)?.first ?? 1) / walk.list.rows.length);
  // What the user types goes after their own text, not after the term.
  const giveBack = (): void => {
    input.value = typed;
  };
  input.addEventListener('beforeinput', giveBack, { once: true });
  const outcome = await run(walk, typist, terms);
  if (!walk.isStaying && !walk.guard.isTakenBack) {
    if (typist.hasChanged && fingerprintOf(walk.list) !== shown) await typist.ask(typed, true);
    else await walk.act(() => type(input, typed));
    if (typist.hasChanged && startPage > 1 && !(await walk.settle((list) => fingerprintOf(list) === shown, 200))) {
      // A new search starts from the first page.
      walk.page = (pagerNow(walk).current ?? 1) - startPage;
      await turnTo(walk, 0);
    }
  }
  input.removeEventListener('beforeinput', giveBack);
  return outcome;
}

/** Tries the list's own search where that is quicker than paging, or gets past a search that the user left in it. */
export async function trySearch(walk: Walk, pages: number, readAll: () => Promise<void>): Promise<Outcome> {
  const { job, list, fence } = walk;
  const input = searchBoxAmong(walk.surroundings());
  if (!job.search || (!input?.value && pages < job.search.fromPages)) return 'unsure';
  const terms = [...job.search.terms(list), ...(input?.value ? [''] : [])];
  const search = searchOf(list, fence, job.columnsNeeded(list));
  const outcome = search ? await run(walk, inBackground(walk, search), terms) : 'unsure';
  if (outcome !== 'unsure' || !input || postsBack(input)) return outcome;
  const isServed =
    input.form?.hasAttribute('action') ||
    linkFrom(list, 1, fence) ||
    new URLSearchParams(location.search).has(input.name);
  const { previous, current } = pagerNow(walk);
  const isLost = previous && !current && !rangeAmong(walk.surroundings(), list);
  if ((isServed && searchAddress(input, '')) || isLost || !walk.mayRedraw()) return 'unsure';
  walk.doubts.clear();
  return onPage(walk, new Typist(walk, input, readAll), terms);
}
