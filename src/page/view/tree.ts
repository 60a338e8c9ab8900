import { parentOf } from './box';
import { shadowRootOf } from './dom';

export function singleSpaced(text: string | null | undefined): string {
  return text?.replace(/[\s\u200b]+/g, ' ').trim() ?? '';
}

/** The element and those above it, out of shadow roots too. */
export function* ancestry(element: Element | null | undefined): Generator<Element> {
  for (let node = element; node; node = parentOf(node)) yield node;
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

/** The heading of the table column that an element stands in. */
export function columnLabelOf(element: Element): string {
  const cell = element.closest('td');
  return singleSpaced(cell?.closest('table')?.rows[0]?.cells[cell.cellIndex]?.textContent);
}
