const MAY_HOST = /-|^(article|aside|blockquote|body|div|footer|h[1-6]|header|main|nav|p|section|span)$/;

/** Content scripts may open closed roots too: Firefox through a property, Chrome through `chrome.dom`. */
export function shadowRootOf(element: Element): ShadowRoot | null {
  if (element.shadowRoot) return element.shadowRoot;
  if (!MAY_HOST.test(element.localName)) return null;
  if ('openOrClosedShadowRoot' in element) return element.openOrClosedShadowRoot as ShadowRoot | null;
  return element instanceof HTMLElement ? (globalThis.chrome?.dom?.openOrClosedShadowRoot(element) ?? null) : null;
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
