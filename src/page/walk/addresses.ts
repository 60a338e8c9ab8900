// What a list's address says about its pages.
export const SIZE_PARAMETER = /^(limit|size|length|(.*per|max)[-_]?page|page[-_]?(size|limit|length))$/i;
export const PAGE_PARAMETER = /^(?!.*per[-_]?page)(p|pg|.*page(d|_?(no|num|number|index))?)$/i;
export const OFFSET_PARAMETER = /^(offset|start|skip)$/i;
/** Those that would make a request do something. */
export const ACTION_PARAMETER =
  /action|nonce|csrf|method|referer|^(delete|remove|cancel|refund|approve|mark|set|new|change|update)(?![a-z])/i;
export const FILTER_PARAMETER = /status|^filter(?!_?action)/i;

/** `page=2`, unlike `page=orders`. */
export const isPaging = ([name = '', value = '']: string[]): boolean =>
  /^\d+$/.test(value) && (PAGE_PARAMETER.test(name) || OFFSET_PARAMETER.test(name));

/** The address of the page after or before, if it is numbered as pages usually are. */
export function pageBeside(address: string, step: number, rows: number): string | undefined {
  const url = new URL(address);
  const [name, value] = [...url.searchParams].find(isPaging) ?? [];
  const isOffset = OFFSET_PARAMETER.test(name ?? '');
  const moved = Number(value) + step * (isOffset ? rows : 1);
  if (!name || moved < Number(!isOffset)) return undefined;
  url.searchParams.set(name, String(moved));
  return url.href;
}

/** The same for any order and spelling of its parameters. */
export function addressKeyOf(address: string): string {
  const { pathname, searchParams } = new URL(address);
  searchParams.sort();
  return `${pathname}?${searchParams}`;
}

/** Where a tab can show a fetched page. One that is only a part to put into the open page has no styles of its own. */
export function addressToShow(fetched: Document): string {
  if (fetched.doctype || fetched.querySelector('title, link[rel=stylesheet]')) return fetched.URL;
  const url = new URL(location.href);
  for (const [name, value] of new URL(fetched.URL).searchParams)
    if (isPaging([name, value]) || !url.searchParams.has(name)) url.searchParams.set(name, value);
  return url.href;
}
