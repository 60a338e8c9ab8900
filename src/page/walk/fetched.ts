import type { List } from '../records/list';
import { loadMoreAmong, pagerAmong } from './pager';
import { addressOf, surroundingsOf, wouldPost } from './surroundings';
import { fingerprintOf, listLike, type Walk } from './walk';

const FETCH_MS = 15_000;
const LOGIN_EXPIRED = 'The site asked for a login, so the rest of the list was not read. Sign in again.';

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

/** A fetched page has no styles, so the open page's rules say what in it is hidden or stands on a line of its own. */
function borrowStyles(fetched: Document): void {
  fetched.documentElement.className = document.documentElement.className;
  fetched.body.className = document.body.className;
  const inline = new Set(fetched.querySelectorAll('[style*=display]'));
  for (const { style, selectorText } of [...document.styleSheets].flatMap((sheet) => [...styleRules(sheet)])) {
    const display = style.height === '1px' && style.position === 'absolute' ? 'none' : style.display;
    if (!display || /::|:(before|after)|\|/.test(selectorText)) continue;
    for (const element of fetched.querySelectorAll<HTMLElement>(selectorText)) {
      if (!inline.has(element) && element.style) element.style.display = display;
    }
  }
}

/** The same list on another page of the site. `failed` has been noted on the walk. */
export async function fetchList(walk: Walk, url: string): Promise<List | 'absent' | 'failed'> {
  const { status, responseXML: fetched } = await request(url, walk.call.signal);
  if (status === 200 && fetched?.body) {
    borrowStyles(fetched);
    const list = listLike(fetched.body, walk.first);
    if (list) return list;
    if (!fetched.querySelector('input[type=password]')) return 'absent';
  }
  if (walk.isOver) return 'failed';
  walk.cutShort(
    [200, 401, 403].includes(status)
      ? LOGIN_EXPIRED
      : `The site did not send the rest of the list (${status ? `HTTP ${status}` : 'no answer, or a redirect to another site'}).`,
  );
  return 'failed';
}

/** Where a list's next or previous link leads. */
export function linkFrom(list: List, step: number, fence?: Element[]): string | undefined {
  const boxes = surroundingsOf(list, fence);
  const { next, previous } = pagerAmong(boxes, list.rows.length);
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
        if (list === 'absent') walk.cutShort('A page of the list could not be read.');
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
