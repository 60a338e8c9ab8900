import { hasLayout } from './shown';

const FIGURE = /^\s*[^\d#-]{0,4}\d[\d.,'’\s]*\D{0,5}$/;
const SIGN = /^"(\s?[-−–+()]?\s?[$¢-¥\u20a0-\u20bf]?\s?)"/;

function isSmall(element: Element, levels = 3): boolean {
  if (element.childElementCount > (levels ? 3 : 0)) return false;
  for (let child = element.firstElementChild; child; child = child.nextElementSibling)
    if (!isSmall(child, levels - 1)) return false;
  return true;
}

function signAt(element: Element, place: string): string {
  const style = getComputedStyle(element, place);
  const sign = SIGN.exec(style.content)?.[1];
  return sign && style.display !== 'none' ? sign : '';
}

/** A figure with the minus, brackets or currency sign that a style draws before it. A list's dash is a bullet. */
export function withDrawnSigns<Node>(nodes: (Node | string)[], element: Element, tag: string): (Node | string)[] {
  if (tag === 'li' || !isSmall(element)) return nodes;
  // The sign may have an empty element to itself.
  const text = nodes.length === 0 && tag === 'span' ? element.nextSibling?.textContent : element.textContent;
  if (!text || !FIGURE.test(text) || !hasLayout(element)) return nodes;
  const sign = signAt(element, '::before');
  return sign ? [sign, ...nodes, sign.includes('(') ? signAt(element, '::after') : ''] : nodes;
}
