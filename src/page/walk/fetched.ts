import { apply } from '../recipe/apply';
import type { List } from '../recipe/list';
import { Box } from '../view/box';
import { loadMoreAmong, pagerOf } from './pager';
import { addressOf, surroundingsOf, wouldPost } from './surroundings';
import { fingerprintOf, type Walk } from './walk';

const FETCH_MS = 15_000;

/** Parsed in its own encoding; none of its scripts run and nothing in it loads. */
function request(url: string, signal: AbortSignal): Promise<XMLHttpRequest> {
  return new Promise((resolve) => {
    const xhr = new XMLHttpRequest();
    const abort = (): void => xhr.abort();
    xhr.open('GET', url);
    xhr.setRequestHeader('Accept', 'text/html');
    xhr.responseType = 'document';
    xhr.timeout = FETCH_MS;
    xhr.onloadend = () => {
      signal.removeEventListener('abort', abort);
      resolve(xhr);
    };
    signal.addEventListener('abort', abort);
    xhr.send();
  });
}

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
  fetched.body.className = document.body.className;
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

/** A page of search results may wrap its list otherwise, so the path to the rows is also tried by its end alone. */
function listIn(root: Box, like: List): List | undefined {
  const { recipe } = like;
  const end = recipe.rows.replace(/^.*?((?:table )?tr|\[role=row\]|[^ >]+ > [^ >]+)$/, '$1');
  return apply(recipe, root, like) ?? apply({ ...recipe, rows: end === 'tr' ? 'table > * > tr' : end }, root, like);
}

/** The same list on another page of the site. `failed` has been noted on the walk. */
export async function fetchList(walk: Walk, url: string): Promise<List | 'absent' | 'failed'> {
  const { status, responseXML: fetched } = await request(url, walk.call.signal);
  if (status === 200 && fetched?.body) {
    borrowStyles(fetched);
    const list = listIn(new Box(fetched.body), walk.first);
    if (list) return list;
    if (!fetched.querySelector('input[type=password]')) return 'absent';
  }
  if (walk.isOver) return 'failed';
  if ([200, 401, 403].includes(status)) walk.cutShort('signedOut');
  else walk.cutShort('refused', status ? `HTTP ${status}` : 'no answer, or a redirect to another site');
  return 'failed';
}

/** Where a list's next or previous link leads. */
export function linkFrom(list: List, step: number, fence?: Element[]): string | undefined {
  const boxes = surroundingsOf(list, fence);
  const { next, previous } = pagerOf(list, boxes);
  const control = step > 0 ? (next ?? loadMoreAmong(boxes)) : previous;
  return control && !wouldPost(control) ? addressOf(control) : undefined;
}

/** Follows next and previous links in the background. False if the pages hold no list: the site draws it by script. */
export async function followLinks(walk: Walk, start: List): Promise<boolean> {
  const visited = new Set([fingerprintOf(start)]);
  for (const step of [1, -1]) {
    walk.page = 0;
    for (let url = linkFrom(start, step, walk.fence); url && !walk.isOver; ) {
      const list = await fetchList(walk, url);
      if (list === 'failed') break;
      // A last page may link to itself, or to an empty one.
      if (list === 'absent' || list.rows.length === 0 || visited.has(fingerprintOf(list))) {
        if (visited.size === 1 && start === walk.list && step > 0) return false;
        if (list === 'absent') walk.cutShort('unreadablePage');
        break;
      }
      visited.add(fingerprintOf(list));
      walk.page += step;
      walk.take(list);
      url = linkFrom(list, step);
    }
  }
  walk.page = 0;
  return true;
}
