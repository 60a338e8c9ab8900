// Tells the controls that only show something from those that may change something. In doubt, they may.
import { fold, wordsOf } from '../lexicon/fold';
import { vocabulary } from '../lexicon/vocabulary';
import { closest } from '../view/tree';
import { destinationOf } from './checks';
import { DIALOG, nameOf } from './describe';

const EDIT = vocabulary('edit');
/** On a button, "Update" and "Change" often save. */
const EDIT_OR_VIEW = vocabulary('edit', 'amend');
const MENU = vocabulary('edit', 'amend', 'action', 'more');
const COMMIT = vocabulary('commit', 'refund');
const MENU_ICON = /ellipsis|kebab|dots-|more[-_]?(vert|horiz)/i;
const LONGEST_NAME = 3;
const SCRIPTED = '[onclick], [data-method], [data-turbo-method], [data-confirm], [data-remote], [hx-post], [download]';
const TOGGLES = ['modal', 'tab', 'pill', 'collapse', 'dropdown'].flatMap((it) => [
  `[data-toggle=${it}]`,
  `[data-bs-toggle=${it}]`,
]);
const DECLARED = `summary, [role=tab], [aria-haspopup]:not([aria-haspopup=false]), [popovertarget], [command=show-modal], ${TOGGLES}`;

/** The page that a link leads to, unless it is only a handle for a script. */
function pageLinkedBy(element: Element): URL | undefined {
  const link = closest(element, 'a[href]');
  const isHandle = !link || link.matches(SCRIPTED) || /^(#(?![/!])|$)/.test(link.getAttribute('href') ?? '');
  const url = isHandle ? null : destinationOf(element);
  return url?.protocol.startsWith('http') ? url : undefined;
}

/** A script may take over a link that is named or drawn like a button, and send fields with it. */
export function isPlainLink(element: Element): boolean {
  const url = pageLinkedBy(element);
  const isButton = closest(element, 'a[role=button], a[class*=btn], a[class*=button]');
  return url !== undefined && !isButton && !COMMIT.test(fold(`${nameOf(element)} ${url.pathname} ${url.hash}`));
}

/** A link can change something too, and a customer's note can hold one. So its address must be as tame as its name. */
function isTame(url: URL): boolean {
  const routeOf = ({ pathname, hash }: URL | Location): string => (pathname + hash).replace(/\/$/, '');
  const route = routeOf(url);
  const idsIn = (text: string): string[] => text.split('/').filter((part) => /\d/.test(part));
  const hasOwnIds = idsIn(route).every((id) => idsIn(routeOf(location)).includes(id));
  const isOwnPart = route.startsWith(`${routeOf(location)}/`) || (/\/(edit|change)$/.test(route) && hasOwnIds);
  const isPlain = url.search === '' || url.search === location.search;
  return url.origin === location.origin && isOwnPart && isPlain && !route.includes('?') && !COMMIT.test(fold(route));
}

/** Beside fields that were changed, "Edit" may mean "save". */
export function onlyOpens(element: Element, hasEdits: boolean): boolean {
  const name = fold(nameOf(element));
  if (element.matches(SCRIPTED)) return false;
  if (element.matches('summary, [role=tab]:not(a)')) return true;
  if (COMMIT.test(name)) return false;
  const isShort = wordsOf(name).length <= LONGEST_NAME;
  const url = pageLinkedBy(element);
  if (url) return isShort && EDIT_OR_VIEW.test(name) && isTame(url);
  if (!name && MENU_ICON.test(element.innerHTML)) return true;
  return (
    (element.matches(DECLARED) && (!name || MENU.test(name))) ||
    (isShort && !hasEdits && EDIT.test(name) && !closest(element, DIALOG))
  );
}
