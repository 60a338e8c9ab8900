// The one place that says what a person can see.
import { ancestry } from './tree';

/** On a grid most of whose cells are switched off for a quick scroll. Their styles are slow to ask for. */
export const BLINDS_MARK = 'data-tabclerk-blinds';
export const INLINE_TAG =
  /^(a|abbr|b|bdi|bdo|code|del|em|font|i|ins|label|mark|s|small|span|strong|sub|sup|time|u|wbr)$/;

const NEVER_SHOWN = /^(script|style|template|noscript|head|option|optgroup|datalist|col|colgroup|video|audio|defs)$/;
const FAR_OFF_PX = 999;
const SHORTEST_DRAWER_PX = 100;

// Each use of a global is a call into the browser.
const { document: PAGE } = globalThis;
const PAINTED = { visibilityProperty: true, opacityProperty: true };

/** Documents fetched in the background have no styles and no geometry. */
export function hasLayout(element: Element): boolean {
  return element.ownerDocument === PAGE;
}

/** Collapsed panels, measuring copies and most text for screen readers. */
function isFolded(element: Element, style: CSSStyleDeclaration): boolean {
  if (style.overflowY === 'visible' || element === PAGE.body) return false;
  if (element.clientHeight > 1 && element.clientWidth > 1) return false;
  const child = element.firstElementChild;
  const escapes = child && style.position === 'static' && /absolute|fixed/.test(getComputedStyle(child).position);
  return !escapes && !element.querySelector('dialog[open], [aria-modal=true]');
}

const scrollsSideways = (element: Element): boolean =>
  element.scrollWidth > element.clientWidth && /auto|scroll/.test(getComputedStyle(element).overflowX);

/** Out of the flow, and cut away, shrunk to nothing or moved where no scrolling leads. */
function isParked(element: Element, style: CSSStyleDeclaration): boolean {
  const { position } = style;
  if (position !== 'absolute' && position !== 'fixed') return false;
  const { offsetHeight = 0, offsetLeft, offsetTop } = element as HTMLElement;
  if (
    element.childElementCount === 0 &&
    (offsetHeight === 0 ? style.fontSize === '0px' : style.transform.startsWith('matrix(0, 0, 0, 0,'))
  )
    return true;
  if (/^rect\(([01]px,? ?){3}|inset\((50|100)%\)/.test(style.clip + style.clipPath)) return true;
  // A grid's cells are placed this way too, and there are too many to measure.
  if (position === 'absolute' && offsetHeight < SHORTEST_DRAWER_PX && offsetLeft > -FAR_OFF_PX)
    return offsetTop <= -FAR_OFF_PX * 10;
  const { left, right, top, bottom, width, height } = element.getBoundingClientRect();
  const isAside = width > 0 && (right <= 0 || left >= innerWidth);
  if (position === 'fixed') return isAside || (height > 0 && (bottom <= 0 || top >= innerHeight));
  return isAside && !ancestry(element.parentElement).some(scrollsSideways);
}

const paintsText = (element: Element): boolean => getComputedStyle(element).backgroundClip === 'text';

/** It may be fading in, or hold something that is visible on its own account. */
function isUnpainted(element: Element, { opacity, visibility }: CSSStyleDeclaration): boolean {
  if (opacity === '0') return element.getAnimations().length === 0;
  return visibility !== 'visible' && ![...element.children].some((child) => child.checkVisibility(PAINTED));
}

/** How an element whose parent is shown is laid out; "none" if nothing of it can be seen. */
export function displayOf(element: Element, tag = element.localName, role = element.role): string {
  if (NEVER_SHOWN.test(tag)) return 'none';
  if (!hasLayout(element)) {
    const { style } = element as HTMLElement;
    if (element.hasAttribute('hidden') || style?.visibility === 'hidden' || style?.opacity === '0') return 'none';
    return style?.display || (INLINE_TAG.test(tag) ? 'inline' : 'block');
  }
  // A drawn checkbox or menu keeps the real field, unseen, on top of itself.
  if (tag === 'input' || tag === 'select') {
    const isShown = element.checkVisibility({ ...PAINTED, opacityProperty: element.ariaHidden === 'true' });
    return isShown ? getComputedStyle(element).display : 'none';
  }
  // Long tables are mostly these, and this test costs a fraction of a computed style.
  if ((tag === 'tr' || tag === 'td') && element.checkVisibility(PAINTED)) return 'block';
  if (role === 'gridcell' && element.closest(`[${BLINDS_MARK}]`))
    return element.checkVisibility(PAINTED) ? 'block' : 'none';
  const style = getComputedStyle(element);
  const { display } = style;
  if (display === 'none' || display === '' || isUnpainted(element, style)) return 'none';
  if (display === 'inline' || display === 'contents') return display;
  return isFolded(element, style) || isParked(element, style) || element.getAttribute('hidden') === 'until-found'
    ? 'none'
    : display;
}

/** Whether the texts directly in a shown element are drawn. A control's undrawn words are its name. */
export function drawsOwnText(element: Element): boolean {
  if (!hasLayout(element)) return true;
  const style = getComputedStyle(element);
  const isUndrawn =
    style.fontSize === '0px' ||
    style.visibility === 'hidden' ||
    Number.parseFloat(style.textIndent) <= -FAR_OFF_PX ||
    (/^rgba.*, 0\)$/.test(style.color) && !element.closest('svg') && !ancestry(element).some(paintsText));
  return !isUndrawn || element.closest('a, button') !== null;
}

export function isShown(element: Element): boolean {
  return (
    mayBePainted(element) &&
    ancestry(element).every((each) => each === PAGE.documentElement || displayOf(each) !== 'none')
  );
}

/** Errs the other way, for what a screenshot must cover. */
export function mayBePainted(element: Element): boolean {
  return element.checkVisibility() || getComputedStyle(element).display === 'contents';
}
