import { publicUrl } from '../../page/sensitive';
import type { OrderPage } from '../../store/settings/order-pages';

/** Parameters that say how a list is viewed now, not which list it is. */
const VIEW_NAME =
  /search|query|keyword|filter|status|sort|date|cursor|offset|limit|referr?er|email|customer|^utm_|^(q|s|term|tab|order(_?by)?|dir(ection)?|per_?page|page_?size|start|from|to|after|before)$/i;
const PAGE_NUMBER = /^(p|pg|paged?|page_?(no|num|number|index))=\d+$/i;
const COMMAND_NAME = /^(action\d?|do|task|cmd|op|_?method)$/i;
/** A stored address is opened at every lookup, so "reindex", "delist" and "approve_review" must not pass. */
const READING_COMMAND = /(?<!(?<![a-z])(?:re|de|un)|black|white|block)(list|index|view)|browse|search|^orders?$/i;
/** A word, a route or a short number. Anything else may be a token, whatever it is called. */
const PLAIN_VALUE = /^([a-z][a-z_/.-]{0,39}\d{0,3}|\d{1,8})$/i;

function namesTheList([name, value]: [string, string]): boolean {
  const pair = String(new URLSearchParams({ [name]: value }));
  return (
    PLAIN_VALUE.test(value) &&
    publicUrl(`?${pair}`) === `?${pair}` &&
    !VIEW_NAME.test(name) &&
    !PAGE_NUMBER.test(pair) &&
    (!COMMAND_NAME.test(name) || READING_COMMAND.test(value))
  );
}

/** Which list an address shows: no tokens, search, filters or paging. "…" stands for a token in the path. */
export function listAddress(address: string, searchField?: string): string {
  const { origin, pathname, searchParams, hash } = new URL(address);
  const query = new URLSearchParams([...searchParams].filter((pair) => pair[0] !== searchField && namesTheList(pair)));
  query.sort();
  const route = /^#!?\/[^?&=]*/.exec(hash)?.[0] ?? '';
  return publicUrl(`${origin}${pathname.replace(/;[^/]*/g, '')}${query.size > 0 ? `?${query}` : ''}${route}`);
}

export function isOnPage(address: string | undefined, { url, search }: OrderPage): boolean {
  if (!address?.startsWith(`${new URL(url).origin}/`)) return false;
  const plain = (text: string): string => text.replace(/\/(?=[?#]|$)/g, '');
  const here = plain(listAddress(address, search?.field));
  return here === plain(url) || (search !== undefined && !url.includes('#') && here === plain(search.url));
}

/** An address that lost a token from its path leads nowhere. */
export function canReopen(url: string): boolean {
  return !url.includes('…');
}

export function searchUrl({ search }: OrderPage, query: string): string | undefined {
  if (!search || !canReopen(search.url)) return undefined;
  const url = new URL(search.url);
  url.searchParams.set(search.field, query.normalize('NFKC').trim().replace(/^#\s*/, ''));
  return url.href;
}
