import { fold } from '../lexicon/fold';
import { type List, LONG_LIST } from '../recipe/list';
import { type Box, holdsMoreThan, isGrid, isLandmark, per } from '../view/box';
import { textOf } from '../view/pieces';
import { hasLayout } from '../view/shown';
import { ancestry } from '../view/tree';

const MOST_LEVELS = 12;
const MOST_BOXES = 1500;

/**
 * The boxes around a list, nearest first, up to where `fence` (other lists) begins. Never its rows, so
 * that nothing found here can be a row action.
 */
export function surroundingsOf(list: List, fence: Element[] = []): Box[] {
  const rows = list.rows.flatMap(({ boxes }) => boxes);
  const body = rows[0]?.parent;
  const isLong = rows.length > LONG_LIST;
  const skipped = new Set(isLong ? rows.filter(({ parent }) => parent !== body) : rows);
  if (body && (isLong || body.children.every((child) => skipped.has(child)))) skipped.add(body);
  const beyond = new Set(fence.flatMap(ancestry));
  // A table of a line or two only lays out a toolbar or a pager.
  const isOtherTable = (box: Box): boolean =>
    isGrid(box) &&
    (box.tag !== 'table' ||
      (box.element as HTMLTableElement).rows.length > 2 ||
      box.element.querySelector('th') !== null);
  const boxes: Box[] = [];
  const visit = (box: Box): void => {
    const isOwn = box.isIn(list.box) || list.box.isIn(box);
    if (skipped.has(box) || (!isOwn && (isOtherTable(box) || boxes.length > MOST_BOXES || isBulky(box)))) return;
    boxes.push(box);
    box.children.forEach(visit);
  };
  for (const box of list.box.lineage.slice(0, MOST_LEVELS)) {
    if (beyond.has(box.element) && box !== list.box) break;
    visit(box);
    skipped.add(box);
    if (isLandmark(box) && box.tag !== 'aside') break;
  }
  return boxes;
}

/** Too large to be a list's toolbar or pager, even with long menus in it. */
const isBulky = (box: Box): boolean =>
  box.element.firstElementChild !== null &&
  holdsMoreThan(box, MOST_BOXES + box.element.getElementsByTagName('option').length);

const isNative = ({ element }: Box): boolean =>
  element.matches('a, button, input[type=button], input[type=submit], [role=button], [role=link]');

function looksClickable(box: Box): boolean {
  if (!hasLayout(box.element) || box.children.length > 1 || /^(input|select|label)$/.test(box.tag)) return false;
  if (getComputedStyle(box.element).cursor !== 'pointer') return false;
  return !box.lineage.slice(1, 4).some(isNative) && !box.element.querySelector('a, button');
}

const isPressable = per((box: Box): boolean => isNative(box) || looksClickable(box));

export function controlsAmong(boxes: Box[]): Box[] {
  return boxes.filter(isPressable);
}

/** A control and the boxes that wrap it alone: libraries put its name and state on any of them (carbon). */
export function wrappersOf(control: Box): Element[] {
  const boxes = control.lineage.slice(0, 3);
  const end = boxes.findIndex(
    (box, level) => level > 0 && box.children.filter((child) => child.role !== 'tooltip').length > 1,
  );
  return (end < 0 ? boxes : boxes.slice(0, end)).map(({ element }) => element);
}

/** What a control is called, folded and without arrows or punctuation. */
export const foldedNamesOf = per((control: Box): string[] => {
  const attributes = wrappersOf(control).flatMap((element) =>
    ['aria-label', 'title', 'label'].map((name) => element.getAttribute(name)),
  );
  const value = control.tag === 'input' ? control.element.getAttribute('value') : '';
  return [textOf(control), control.element.textContent, value, ...attributes]
    .map((name) =>
      fold(name ?? '')
        .replace(/[^\p{L}\p{M}\d]+/gu, ' ')
        .trim(),
    )
    .filter(Boolean);
});

/** State that a page spells in a class, such as "is-active" or "page-item disabled". */
export function hasState(control: Box, state: RegExp): boolean {
  return wrappersOf(control).some(({ classList }) =>
    [...classList].some(
      (name) =>
        !name.includes(':') &&
        state.test(
          name
            .replace(/([a-z])([A-Z])/g, '$1-$2')
            .toLowerCase()
            .split(/[-_]/)
            .at(-1) ?? '',
        ),
    ),
  );
}

export function looksDisabled(control: Box): boolean {
  return (
    wrappersOf(control).some((element) => element.matches('[disabled], [aria-disabled=true]')) ||
    hasState(control, /^disabled$/)
  );
}

const SENDS = '[data-method], [data-turbo-method], [hx-post], [hx-put], [hx-patch], [hx-delete], [formmethod=post i]';

/** Whether a script in its markup posts the page back when it is used. */
export function postsBack(element: Element): boolean {
  const scripts = ['onclick', 'onchange', 'oninput', 'onkeyup'].map((name) => element.getAttribute(name));
  return (
    element.matches(SENDS) ||
    /postback|submit/i.test(`${scripts} ${element.getAttribute('href')?.match(/^javascript:.*/)}`)
  );
}

/** Whether pressing it would post a form, as postback links and submit buttons do. */
export function wouldPost(control: Box): boolean {
  return wrappersOf(control).some((element) => {
    // A custom element is in its form without having a `form`.
    const { type = element.getAttribute('type'), form = element.closest('form') } = element as HTMLButtonElement;
    return postsBack(element) || (type === 'submit' && form?.getAttribute('method')?.toLowerCase() === 'post');
  });
}

/** The other page of this site that a link leads to (django-admin). */
export function addressOf({ element }: Box): string | undefined {
  const href = element.localName === 'a' ? element.getAttribute('href') : undefined;
  const url = href && !href.startsWith('#') ? URL.parse(href, element.baseURI) : undefined;
  return url?.origin === location.origin ? url.href : undefined;
}
