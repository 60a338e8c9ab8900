import { apply } from '../recipe/apply';
import type { List } from '../recipe/list';
import { Box } from '../view/box';
import { textOf } from '../view/pieces';
import { addressKeyOf, pageBeside } from './addresses';
import { loadMoreAmong, pagerOf, rangeAmong } from './pager';
import { type HttpAnswer, request } from './requests';
import { fingerprintOf, realRows } from './rows';
import { alarmsAmong } from './signs';
import { addressOf, surroundingsOf, wouldPost } from './surroundings';
import type { Walk } from './walk';

const MOST_AT_ONCE = 4;
const SIGN_IN = /\b((sign|log)[ -]?(in|on)|session (has )?expired)\b/i;
const LONGEST_SIGN_IN_PAGE = 500;

function* styleRules(sheet: CSSStyleSheet | CSSGroupingRule): Generator<CSSStyleRule> {
  let rules: CSSRuleList;
  try {
    rules = sheet.cssRules;
  } catch {
    // Another origin's style sheet is closed to the page.
    return;
  }
  for (const rule of rules) {
    if (rule instanceof CSSStyleRule) yield rule;
    else if (rule instanceof CSSMediaRule ? matchMedia(rule.conditionText).matches : rule instanceof CSSLayerBlockRule)
      yield* styleRules(rule as CSSGroupingRule);
  }
}

/** A fetched page has no styles, so the open page's rules say what in it is hidden, raised, struck or on a line of its own. */
export function borrowStyles(fetched: Document, own: CSSStyleSheet[] = []): void {
  fetched.documentElement.className = document.documentElement.className;
  fetched.body.className = document.body?.className ?? '';
  const inline = new Set(fetched.querySelectorAll('[style*=display]'));
  for (const { style, selectorText } of [...document.styleSheets, ...own].flatMap((sheet) => [...styleRules(sheet)])) {
    const display = style.height === '1px' && style.position === 'absolute' ? 'none' : style.display;
    const marks = {
      verticalAlign: /super|top/.exec(style.verticalAlign)?.[0],
      textDecorationLine: /line-through/.exec(style.textDecorationLine)?.[0],
    };
    if (!(display || marks.verticalAlign || marks.textDecorationLine) || /::|:(before|after)|\|/.test(selectorText))
      continue;
    for (const element of fetched.querySelectorAll<HTMLElement>(selectorText)) {
      if (element.style) Object.assign(element.style, marks, display && !inline.has(element) && { display });
    }
  }
}

/** The tab or panel that holds a list may be hidden until a script shows it, and a fetched page runs none. */
function revealAround(fetched: Document, { box }: List): void {
  for (const { element, display } of box.lineage) {
    const { style } = fetched.getElementById(element.id) ?? {};
    if (style?.display === 'none') style.display = display;
  }
}

/** A page of search results may wrap its list otherwise, so the path to the rows is also tried by its end alone. */
function listIn(root: Box, like: List): List | undefined {
  const { recipe } = like;
  const end = recipe.rows.replace(/^.*?((?:table )?tr|\[role=row\]|[^ >]+ > [^ >]+)$/, '$1');
  return apply(recipe, root, like) ?? apply({ ...recipe, rows: end === 'tr' ? 'table > * > tr' : end }, root, like);
}

function asksForLogin(root: Box): boolean {
  const text = textOf(root);
  const isBare = text.length < LONGEST_SIGN_IN_PAGE && SIGN_IN.test(text);
  return isBare || root.element.querySelector('input[type=password]') !== null;
}

const allOf = (box: Box): Box[] => [box, ...box.children.flatMap(allOf)];

/** The same list on another page of the site. `elsewhere` is a redirect to some other page; `failed` has been noted on the walk. */
export async function fetchList(
  walk: Walk,
  url: string,
  reply = request(url, walk.call.signal),
): Promise<List | 'absent' | 'elsewhere' | 'failed'> {
  const { status, page } = await reply;
  if (status === 200 && page?.body) {
    borrowStyles(page);
    revealAround(page, walk.first);
    const root = new Box(page.body);
    const list = listIn(root, walk.first);
    if (list && realRows(list).length > 0) return list;
    if (list || !asksForLogin(root)) {
      if (!list && new URL(page.URL).pathname !== new URL(url).pathname) return 'elsewhere';
      const usual = document.body.textContent.replace(/\s/g, '');
      const alarm = alarmsAmong(allOf(root)).find((text) => !usual.includes(text.replace(/\s/g, '')));
      if (!alarm) return list ?? 'absent';
      walk.cutShort('alert', alarm);
      return 'failed';
    }
  }
  if (walk.isOver) return 'failed';
  if ([200, 401, 403].includes(status)) walk.cutShort('signedOut');
  else walk.cutShort('refused', status ? `HTTP ${status}` : 'no answer, or a redirect to another site');
  return 'failed';
}

/** Where a list's next or previous link leads (django-admin). */
export function linkFrom(list: List, step: number, fence?: Element[]): string | undefined {
  const boxes = surroundingsOf(list, fence);
  const { next, previous } = pagerOf(list, boxes);
  const control = step > 0 ? (next ?? loadMoreAmong(boxes)) : previous;
  return control && !wouldPost(control) ? addressOf(control) : undefined;
}

/** How many pages a list says that it has on one side of this one. */
function pagesBeyond(list: List, step: number, fence?: Element[]): number | undefined {
  const boxes = surroundingsOf(list, fence);
  const [range, { current, last, previous }, rows] = [rangeAmong(boxes, list), pagerOf(list, boxes), list.rows.length];
  // “20 of 87” does not say where it stands.
  if (range && (range.first > 1 || !previous))
    return Math.ceil((step > 0 ? range.total - range.first + 1 - rows : range.first - 1) / rows);
  return current && Math.max(0, step > 0 ? last - current : current - 1);
}

/**
 * Reads on from `start` in one direction, in the background. The next few pages are asked for ahead, and used only once a
 * page leads to them. False if the first holds no new rows, as when the site draws them by script.
 */
export async function followPages(walk: Walk, start: List, step: number, first: string): Promise<boolean> {
  const fence = start === walk.list ? walk.fence : [];
  const isLinked = linkFrom(start, step, fence) !== undefined;
  const [home, size, visited] = [walk.page, start.rows.length, new Set([fingerprintOf(start)])];
  const ending = new AbortController();
  const signal = AbortSignal.any([walk.call.signal, ending.signal]);
  const replies = new Map<string, Promise<HttpAnswer>>();
  let left = pagesBeyond(start, step, fence);
  try {
    for (let url: string | undefined = first; url && !walk.isOver; ) {
      const count = Math.min(MOST_AT_ONCE, Math.max(1, left ?? (visited.size > MOST_AT_ONCE ? MOST_AT_ONCE : 1)));
      for (let [ahead, asked]: [string | undefined, number] = [url, 0]; ahead && asked < count; asked++) {
        if (!replies.has(addressKeyOf(ahead))) replies.set(addressKeyOf(ahead), request(ahead, signal));
        ahead = pageBeside(ahead, step, size);
      }
      const list = await fetchList(walk, url, replies.get(addressKeyOf(url)));
      replies.delete(addressKeyOf(url));
      if (list === 'failed') break;
      // A last page may link to itself, or to an empty one.
      if (typeof list === 'string' || realRows(list).length === 0 || visited.has(fingerprintOf(list))) {
        if (visited.size === 1 && start === walk.list) return false;
        if (left || (typeof list === 'string' && isLinked)) walk.cutShort('unreadablePage');
        break;
      }
      visited.add(fingerprintOf(list));
      walk.page += step;
      walk.take(list);
      left = pagesBeyond(list, step);
      const mayGoOn =
        left ||
        (list.rows.length >= size && (left === undefined || (step > 0 && pagerOf(list, surroundingsOf(list)).next)));
      url = isLinked ? linkFrom(list, step) : mayGoOn ? pageBeside(url, step, size) : undefined;
      if (!url && (left || (mayGoOn && !isLinked && step > 0))) walk.cutShort('unturnable');
    }
    return true;
  } finally {
    ending.abort();
    walk.page = home;
  }
}

/** Follows next and previous links. False if they lead to no rows. */
export async function followLinks(walk: Walk, start: List): Promise<boolean> {
  const fence = start === walk.list ? walk.fence : [];
  for (const step of [1, -1]) {
    const url = linkFrom(start, step, fence);
    if (!url && start !== walk.list && pagesBeyond(start, step)) walk.cutShort('unturnable');
    if (!url || (await followPages(walk, start, step, url))) continue;
    if (step > 0 || !linkFrom(start, 1, fence)) return false;
    walk.cutShort('unreadablePage');
  }
  return true;
}
