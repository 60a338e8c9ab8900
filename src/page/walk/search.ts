// The addresses that a list's own GET forms would ask for.
import { SEARCH } from '../lexicon/controls';
import { fold } from '../lexicon/fold';
import { namesOrderNumber } from '../recipe/ids';
import type { List } from '../recipe/list';
import type { Box } from '../view/box';
import { ACTION_PARAMETER, FILTER_PARAMETER, isPaging } from './addresses';
import { isTextBox, searchBoxAmong } from './filters';
import { postsBack, surroundingsOf } from './surroundings';

/** A search is `url` with the term as its `field` parameter. */
export interface ListSearch {
  url: string;
  field: string;
  /** The column that the field is labelled for; a general search box has none. */
  column?: string;
}

export const isPosted = (form: HTMLFormElement | null): boolean =>
  (form?.getAttribute('method') ?? 'get').toLowerCase() !== 'get';

export const targetOf = (form: HTMLFormElement): URL | null =>
  URL.parse(form.getAttribute('action') || location.href, document.baseURI);

/** What submitting a field's GET form would ask for, without the form's other controls, such as bulk actions. */
export function searchAddress({ form, name: field }: HTMLInputElement, term: string): string | undefined {
  const url = form && field && !isPosted(form) ? targetOf(form) : undefined;
  if (!form || url?.origin !== location.origin) return undefined;
  const controls = [...form.querySelectorAll<HTMLInputElement>('[name]')];
  // Such as `route=sale/order` and a session's token, which a script that sends the form would keep.
  const own = [...url.searchParams].filter(
    ([name]) => !FILTER_PARAMETER.test(name) && !controls.some((control) => control.name === name),
  );
  const hidden = controls
    .filter(({ type, name }) => type === 'hidden' && (!/token/i.test(name) || url.searchParams.has(name)))
    .map(({ name, value }) => [name, value]);
  const kept = [...own, ...hidden].filter((pair) => !isPaging(pair) && !ACTION_PARAMETER.test(pair[0] ?? ''));
  url.search = String(new URLSearchParams([...kept, [field, term]]));
  return url.href;
}

/** The GET forms around a list that lead back to it, also those in a closed dialog. */
export function formsAmong(boxes: Box[]): HTMLFormElement[] {
  const [outermost] = boxes.toSorted((a, b) => a.depth - b.depth);
  return [...(outermost?.element.querySelectorAll('form') ?? [])].filter((form) => {
    const url = targetOf(form);
    return (
      !isPosted(form) && url?.origin === location.origin && url.pathname === location.pathname && !form.closest('td')
    );
  });
}

function isForFinding(form: HTMLFormElement): boolean {
  const buttons = [...form.querySelectorAll<HTMLInputElement>('button, [type=submit]')];
  const about = [form.getAttribute('id'), ...buttons.map(({ value, textContent }) => textContent || value)].join(' ');
  return /search|filter/i.test(about) || SEARCH.test(fold(about));
}

function isLabelled(input: HTMLInputElement, column: string, { idColumns }: List): boolean {
  const label = (input.labels?.[0]?.textContent ?? input.ariaLabel ?? input.placeholder).replace(/[:：*]/g, '').trim();
  return `${fold(label)} `.startsWith(`${fold(column)} `) || (column === idColumns[0] && namesOrderNumber(label));
}

/** How the server is asked for a list's rows by one of `columns`: through a field that is labelled for it, or else the search box. */
export function searchOf(list: List, fence: Element[], columns = list.idColumns): ListSearch | undefined {
  const boxes = surroundingsOf(list, fence);
  const fields = formsAmong(boxes)
    .filter(isForFinding)
    .flatMap((form) => [...form.querySelectorAll('input')].filter(isTextBox));
  const labelled = columns.flatMap((column) =>
    fields.filter((input) => isLabelled(input, column, list)).map((input) => ({ input, column })),
  );
  for (const { input, column } of [...labelled, { input: searchBoxAmong(boxes), column: undefined }]) {
    const url = input && !postsBack(input) && searchAddress(input, '');
    if (url) return { url, field: input.name, ...(column && { column }) };
  }
  return undefined;
}

export function addressFor({ url, field }: ListSearch, term: string): string {
  const address = new URL(url);
  address.searchParams.set(field, term);
  return address.href;
}
