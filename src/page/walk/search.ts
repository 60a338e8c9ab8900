import { fingerprintOf, type Walk } from './walk';

const TYPING_MS = 1200;
const SUBMIT_MS = 2500;
/** Fields that would make a request do something, or start it past the first page. */
const NOT_FOR_SEARCH = /action|nonce|token|csrf|method|referer|^(p|paged?|offset|start)$/i;

function isPosted(input: HTMLInputElement): boolean {
  return (input.form?.getAttribute('method') ?? 'get').toLowerCase() !== 'get';
}

/** What submitting the search box's GET form would ask for, without the form's other controls, such as bulk actions. */
export function searchAddress(input: HTMLInputElement, term: string): string | undefined {
  const { form } = input;
  if (!form || !input.name || isPosted(input)) return undefined;
  const url = URL.parse(form.getAttribute('action') || location.href, document.baseURI);
  if (url?.origin !== location.origin) return undefined;
  const here = new URLSearchParams(location.search);
  const hidden = [...form.querySelectorAll<HTMLInputElement>('input[type=hidden][name]')];
  // What the open page's own address says, such as `page=orders`, only ever led to this list.
  const kept = hidden.filter(
    ({ name, value }) =>
      !NOT_FOR_SEARCH.test(name) || (here.get(name) === value && /^(page|p)$/.test(name) && !/^\d+$/.test(value)),
  );
  url.search = String(new URLSearchParams([...kept.map(({ name, value }) => [name, value]), [input.name, term]]));
  return url.href;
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

/** Types into the list's search box, and says whether the list changed. */
export async function typeSearch(
  walk: Walk,
  input: HTMLInputElement,
  text: string,
  isAwaited = true,
): Promise<boolean> {
  const before = fingerprintOf(walk.list);
  input.value = text;
  input.dispatchEvent(new InputEvent('input', { bubbles: true, composed: true, inputType: 'insertText', data: text }));
  input.dispatchEvent(new KeyboardEvent('keyup', { bubbles: true, composed: true }));
  input.dispatchEvent(new Event('change', { bubbles: true }));
  if (!isAwaited) return false;
  let emptySince: number | undefined;
  const hasAnswered = (list: Walk['list']): boolean => {
    if (fingerprintOf(list) === before) return false;
    if (list.rows[0]?.fields().length) return true;
    // No rows may mean "loading" as well as "none".
    emptySince ??= performance.now();
    return performance.now() - emptySince > TYPING_MS / 2;
  };
  if (await walk.settle(hasAnswered, TYPING_MS)) return true;
  if (!isPosted(input)) submit(input);
  return walk.settle(hasAnswered, SUBMIT_MS);
}
