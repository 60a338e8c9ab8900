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

/** Documents fetched in the background have no styles and no geometry (django-admin). */
export function hasLayout(element: Element): boolean {
  return element.ownerDocument === PAGE;
}

/** Collapsed panels, measuring copies and most text for screen readers. */
function isFolded(element: Element, style: CSSStyleDeclaration): boolean {
  if (style.overflowY === 'visible' || element === PAGE.body) return false;
  if (element.clientHeight > 1 && element.clientWidth > 1) return false;
  const child =
    [...element.children].find((each) => each.childElementCount > 0 || each.textContent.trim()) ??
    element.firstElementChild;
  const escapes = child && style.position === 'static' && /absolute|fixed/.test(getComputedStyle(child).position);
  return !escapes && !element.querySelector('dialog[open], [aria-modal=true]');
}

const scrollsSideways = (element: Element): boolean =>
  element.scrollWidth > element.clientWidth && /auto|scroll/.test(getComputedStyle(element).overflowX);

const CUT_AWAY =
  /^rect\(([01]px,? ?){3}|^inset\(([5-9]\d%\)|.*100%)|^(circle|ellipse)\(0(px|%)|^polygon\(([^,]+)(, \5)+\)/;

/** By an offset of its own. What is merely scrolled away has none. */
function isMovedFarOff(element: Element, style: CSSStyleDeclaration, { left, top, width, height }: DOMRect): boolean {
  if (left >= 0 && top >= 0) return false;
  const { e: x, f: y } = new DOMMatrix(style.transform);
  const isFar = (...lengths: (string | number)[]): boolean =>
    lengths.some((length) => Number.parseFloat(String(length)) <= -FAR_OFF_PX);
  if (top < 0 && isFar(style.top, y)) return height > 0 && top + Math.max(height, element.scrollHeight) <= 0;
  if (left >= 0 || !isFar(style.left, style.marginLeft, x)) return false;
  // From right to left, that is where a wide grid has its further cells.
  if (style.direction === 'rtl' && (element.role || ancestry(element).some(scrollsSideways))) return false;
  // A margin widens the box too, and takes only its text away.
  return left + Math.max(width, element.scrollWidth) <= 0 || Number.parseFloat(style.marginLeft) <= -FAR_OFF_PX * 5;
}

/** Frameworks mark an entrance by a class, a frame or two before it starts (element-table-v2). */
const isComingIn = (element: Element): boolean =>
  element.getAnimations().length > 0 ||
  /\b(enter|appear)(-from|-active)?( |$)/.test(element.getAttribute('class') ?? '');

const isDisplaced = (style: CSSStyleDeclaration): boolean =>
  style.transform !== 'none' || style.scale !== 'none' || style.marginLeft.startsWith('-');

/** Cut away, shrunk to nothing or moved where no scrolling leads (material-react-table). */
function isParked(element: Element, style: CSSStyleDeclaration, isInline: boolean): boolean {
  const { position } = style;
  if (CUT_AWAY.test(style.clipPath)) return true;
  // Measuring takes longer than all the rest.
  if (position === 'static' && (isInline || !isDisplaced(style))) return false;
  const rect = element.getBoundingClientRect();
  const { left, right, top, bottom, width, height } = rect;
  if (width * height === 0) {
    const { offsetWidth = 0, offsetHeight = 0 } = element as HTMLElement;
    if (offsetWidth * offsetHeight > 0) return !isComingIn(element);
  }
  if (position === 'absolute' || position === 'fixed') {
    if (CUT_AWAY.test(style.clip)) return true;
    const isAside = width > 0 && (right <= 0 || left >= innerWidth);
    if (position === 'fixed') return isAside || (height > 0 && (bottom <= 0 || top >= innerHeight));
    // A grid's cells are placed this way too.
    if (isAside && height >= SHORTEST_DRAWER_PX) return !ancestry(element.parentElement).some(scrollsSideways);
  }
  return isMovedFarOff(element, style, rect);
}

const paintsText = (element: Element): boolean => getComputedStyle(element).backgroundClip === 'text';

/** It may be fading in, or hold something that is visible on its own account. */
function isUnpainted(element: Element, { opacity, visibility }: CSSStyleDeclaration): boolean {
  if (opacity === '0') return !isComingIn(element);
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
  // A drawn checkbox or menu keeps the real field, unseen, on top of itself (woo-order).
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
  if (display === 'contents') return display;
  const isInline = display === 'inline';
  const isShut = !isInline && (isFolded(element, style) || style.contentVisibility === 'hidden');
  return isShut || isParked(element, style, isInline) ? 'none' : display;
}

/** Whether the texts directly in a shown element are drawn. A control's undrawn words are its name (ui5-table). */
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
