const MAY_HOST = /-|^(article|aside|blockquote|body|div|footer|h[1-6]|header|main|nav|p|section|span)$/;

const openRootOf = globalThis.chrome?.dom?.openOrClosedShadowRoot;

/** Content scripts may open closed roots too: Firefox through a property, Chrome through `chrome.dom`. */
export function shadowRootOf(element: Element): ShadowRoot | null {
  if (element.shadowRoot) return element.shadowRoot;
  if (!MAY_HOST.test(element.localName)) return null;
  if (openRootOf) return element instanceof HTMLElement ? (openRootOf(element) ?? null) : null;
  return (element as { openOrClosedShadowRoot?: ShadowRoot | null }).openOrClosedShadowRoot ?? null;
}

/** Children as rendered, through shadow roots and slots. */
export function childrenOf(element: Element): Node[] {
  const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
  if (assigned.length > 0) return assigned;
  // Several times quicker than iterating `childNodes`.
  const children: Node[] = [];
  for (let node = (shadowRootOf(element) ?? element).firstChild; node; node = node.nextSibling) children.push(node);
  return children;
}
