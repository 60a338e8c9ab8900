// Searches a list that a script draws. Only for a tab that Tabclerk opened itself: nothing is put back.
import type { PageCall } from '../expose';
import { orderListOf, searchBoxOf } from './offer';

const ENTER_KEY_CODE = 13;
const FIRST_ERROR_STATUS = 400;

let box: HTMLInputElement | undefined;
let answers: PerformanceResourceTiming[] = [];
let observer: PerformanceObserver | undefined;

/** False if the list has no search box. */
export async function type(term: string, call: PageCall): Promise<boolean> {
  if (!box?.isConnected) {
    const list = await orderListOf(call);
    box = list && searchBoxOf(list);
  }
  if (!box) return false;
  const typedAt = performance.now();
  answers = [];
  observer?.disconnect();
  observer = new PerformanceObserver((entries) => {
    const all = entries.getEntries() as PerformanceResourceTiming[];
    answers.push(...all.filter((each) => each.startTime >= typedAt && /fetch|xmlhttp/.test(each.initiatorType)));
  });
  observer.observe({ type: 'resource' });
  box.value = term;
  box.dispatchEvent(new InputEvent('input', { bubbles: true, composed: true, inputType: 'insertText', data: term }));
  for (const name of ['keydown', 'keyup'])
    box.dispatchEvent(
      new KeyboardEvent(name, { key: 'Enter', keyCode: ENTER_KEY_CODE, bubbles: true, composed: true }),
    );
  return true;
}

/** Whether the site has answered the page since the typing, with no error. Until then an empty list may be loading. */
export function isAnswered(): boolean {
  return (
    Boolean(box?.isConnected) &&
    answers.length > 0 &&
    answers.every(({ responseStatus }) => !(responseStatus >= FIRST_ERROR_STATUS))
  );
}

/** Presses the link to an address, which spares a single-page admin a second start. False if the page has none. */
export function follow(url: string): boolean {
  const link = [...document.querySelectorAll('a')].find(({ href, target }) => href === url && !target);
  link?.click();
  return link !== undefined;
}
