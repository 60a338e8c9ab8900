import { ancestry } from '../view/tree';

const LIFETIME_MS = 60_000;
const WIDEST_HIDDEN_PX = 4;
const RING = { outline: '3px solid #f59e0b', outlineOffset: '-1px', boxShadow: '0 0 0 6px rgb(245 158 11 / 35%)' };

let shown: Animation[] = [];

export function clearHighlights(): void {
  for (const animation of shown) animation.cancel();
  shown = [];
}

/** A drawn checkbox hides the real one. */
function drawnBox(element: Element): Element {
  const isDrawn = (it: Element): boolean =>
    it.getBoundingClientRect().width > WIDEST_HIDDEN_PX && it.checkVisibility({ opacityProperty: true });
  return ancestry(element).find(isDrawn) ?? element;
}

/** An animation changes nothing in the DOM, follows its element and ends by itself. */
export function highlight(elements: Element[]): void {
  clearHighlights();
  const boxes = elements.map(drawnBox);
  boxes[0]?.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
  shown = boxes.map((box) => box.animate([RING, RING], LIFETIME_MS));
  addEventListener('pointerdown', clearHighlights, { once: true, capture: true });
}
