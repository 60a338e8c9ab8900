// The page's elements as they are rendered, through shadow roots and slots.

const MAY_HOST = /-|^(article|aside|blockquote|body|div|footer|header|main|nav|section)$/;
/** These may too, but asking is slow, and one with content of its own is a line of text. */
const MAY_HOST_IF_EMPTY = /^(h[1-6]|p|span)$/;

const openRootOf = globalThis.chrome?.dom?.openOrClosedShadowRoot;

/** Content scripts may open closed roots too: Firefox through a property, Chrome through `chrome.dom`. */
export function shadowRootOf(element: Element): ShadowRoot | null {
  if (element.shadowRoot) return element.shadowRoot;
  const tag = element.localName;
  if (!MAY_HOST.test(tag) && !(MAY_HOST_IF_EMPTY.test(tag) && !element.firstChild)) return null;
  if (openRootOf) return element instanceof HTMLElement ? (openRootOf(element) ?? null) : null;
  return (element as { openOrClosedShadowRoot?: ShadowRoot | null }).openOrClosedShadowRoot ?? null;
}

export function childrenOf(element: Element): Node[] {
  const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
  if (assigned.length > 0) return assigned;
  // Several times quicker than iterating `childNodes`.
  const children: Node[] = [];
  for (let node = (shadowRootOf(element) ?? element).firstChild; node; node = node.nextSibling) children.push(node);
  return children;
}

/** Whether any element inside passes, shown or not. It asks for no style, so it is a quick way to rule a page out. */
export function holdsElement(parent: Element | ShadowRoot, test: (element: Element) => boolean): boolean {
  const inner = parent instanceof Element && shadowRootOf(parent);
  if (inner && holdsElement(inner, test)) return true;
  for (let child = parent.firstElementChild; child; child = child.nextElementSibling)
    if (test(child) || holdsElement(child, test)) return true;
  return false;
}

/** The element and those above it, nearest first. */
export function ancestry(element: Element | null | undefined): Element[] {
  const elements: Element[] = [];
  for (let at = element; at; at = at.assignedSlot ?? at.parentElement ?? (at.parentNode as ShadowRoot | null)?.host)
    elements.push(at);
  return elements;
}

export function closest(element: Element, selector: string): Element | undefined {
  return ancestry(element).find((node) => node.matches(selector));
}

export function focusedElement(): Element | null {
  let element = document.activeElement;
  for (;;) {
    const inner = element && shadowRootOf(element)?.activeElement;
    if (!inner) return element;
    element = inner;
  }
}

export function singleSpaced(text: string | null | undefined): string {
  return text?.replace(/[\s\u200b]+/g, ' ').trim() ?? '';
}

/** The heading of the table column that an element stands in. */
export function columnLabelOf(element: Element): string {
  const cell = element.closest('td');
  return singleSpaced(cell?.closest('table')?.rows[0]?.cells[cell.cellIndex]?.textContent);
}
