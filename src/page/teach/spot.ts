/** Finds an element again, or the one that the page has drawn in its place, as a list that scrolls or refreshes does. */
export function spotOf(element: Element): () => Element | undefined {
  const steps: { parent: ParentNode; index: number }[] = [];
  for (let node = element as Element | null; node?.parentNode; node = node.parentElement) {
    steps.push({ parent: node.parentNode, index: [...node.parentNode.children].indexOf(node) });
  }
  return () => {
    if (element.isConnected) return element;
    const kept = steps.findIndex(({ parent }) => parent.isConnected);
    if (kept < 0) return undefined;
    let found = steps[kept]?.parent;
    for (const { index } of steps.slice(0, kept + 1).reverse()) found = found?.children[index];
    return found as Element | undefined;
  };
}
