import { publicUrl } from '../../page/sensitive';
import type { OrderPage } from '../../store/settings/order-pages';

/** Parameters that say how a list is viewed now, not which list it is. */
const VIEW_NAME =
  /search|query|keyword|filter|status|sort|date|cursor|offset|limit|referr?er|email|customer|^utm_|^(q|s|term|order(_?by)?|dir(ection)?|per_?page|page_?size|start|from|to|after|before)$/i;
const PAGE_NUMBER = /^(p|pg|paged?|page_?(no|num|number|index))=\d+$/i;
const COMMAND_NAME = /^(action\d?|do|task|cmd|op|_?method)$/i;
/** A stored address is opened at every lookup, so "reindex", "delist" and "approve_review" must not pass. */
const READING_COMMAND = /(?<!(?<![a-z])(?:re|de|un)|black|white|block)(list|index|view)|browse|search|^orders?$/i;
/** A word, a route or a short number. Anything else may be a token, whatever it is called. */
const PLAIN_VALUE = /^([a-z][a-z_/.-]{0,39}\d{0,3}|\d{1,8})$/i;

/** Says whose list it is, so its value is an id however random it looks. */
const OWNER_NAME =
  /^(store|shop|site|website|channel|tenant|account|merchant|seller|org|organi[sz]ation|company|workspace|project|brand|market)(s|_?id|_?code)?$/i;
const SESSION_NAME = /^(?!.*(csrf|xsrf|access|id_token)).*(token|sess(ion)?_?id|^sid)$/i;

const isWholeList = (value: string): boolean => /^(all|any|(all[-_]?)?orders?)$/i.test(value);

function namesTheList([name, value]: [string, string]): boolean {
  const pair = String(new URLSearchParams({ [name]: value }));
  if (OWNER_NAME.test(name)) return /^[\w.-]{1,64}$/.test(value);
  // Without it, many lists show open orders only.
  if (/status|state|filter/i.test(name) && isWholeList(value)) return true;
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
  const route = /^#(!?\/[^?&=]*|[a-z][a-z_/-]{0,39}(?=\?|$))/i.exec(hash)?.[0] ?? '';
  return `${origin}${withoutTokens(pathname.replace(/;[^/]*/g, ''))}${query.size > 0 ? `?${query}` : ''}${withoutTokens(route)}`;
}

function withoutTokens(path: string): string {
  const steps = path.split('/');
  return publicUrl(path)
    .split('/')
    .map((step, at) => (OWNER_NAME.test(steps[at - 1] ?? '') ? steps[at] : step))
    .join('/');
}

/** One tab of a page may hold only some of the orders. */
export function mayBePartial(url: string): boolean {
  return !isWholeList(new URL(url).searchParams.get('tab') ?? 'all');
}

/** The parameter in which an admin keeps its session. */
export function tokenIn(address: string): string | undefined {
  return [...new URL(address).searchParams.keys()].find((name) => SESSION_NAME.test(name));
}

/** An order's address as a chat may keep it. */
export function linkToKeep(address: string): string | undefined {
  const url = new URL(address);
  for (const [name, value] of [...url.searchParams]) {
    const pair = `?${new URLSearchParams({ [name]: value })}`;
    if (!OWNER_NAME.test(name) && publicUrl(pair) !== pair) url.searchParams.delete(name);
  }
  // A long last step is the order's own id.
  const path = url.pathname.replace(/(\/orders?(?:\/edit|\/view)?)\/[\w-]+\/?$/i, '$1');
  return canReopen(withoutTokens(path) + withoutTokens(url.hash)) ? url.href : undefined;
}

export function isOnPage(address: string | undefined, { url, search }: OrderPage): boolean {
  if (!address?.startsWith(`${new URL(url).origin}/`)) return false;
  const plain = (text: string): string => text.replace(/\/(?=[?#]|$)/g, '');
  const here = plain(listAddress(address, search?.field));
  // A place within the page is the same page.
  return (
    here === plain(url) ||
    here.replace(/#[^/!]*$/, '') === plain(url) ||
    (search !== undefined && !url.includes('#') && here === plain(search.url))
  );
}

/** An address that lost a token from its path leads nowhere. */
export function canReopen(url: string): boolean {
  return !url.includes('…');
}

export function searchUrl({ search }: Pick<OrderPage, 'search'>, query: string): string | undefined {
  if (!search || !canReopen(search.url)) return undefined;
  const url = new URL(search.url);
  url.searchParams.set(search.field, query.normalize('NFKC').trim().replace(/^#\s*/, ''));
  return url.href;
}
