import { isFrameShown } from '../frames/find';
import { PageReader } from '../text/reader';
import { elementOf } from '../text/refs';
import { ancestry } from '../view/tree';

export type Direction = 'up' | 'down' | 'left' | 'right' | 'top' | 'bottom';

/** A little less than a screen, so that no row is jumped over. */
const SCREEN = 0.85;
const FAR_PX = 2000;

function isSideways(direction: Direction): boolean {
  return direction === 'left' || direction === 'right';
}

function rangeOf(box: Element, direction: Direction): number {
  const overflow = getComputedStyle(box)[isSideways(direction) ? 'overflowX' : 'overflowY'];
  if (box !== document.scrollingElement && !/auto|scroll/.test(overflow)) return 0;
  return isSideways(direction) ? box.scrollWidth - box.clientWidth : box.scrollHeight - box.clientHeight;
}

/** The page's main scrolling area is large, and has far to go. */
function weightOf(box: Element, direction: Direction): number {
  return (
    Math.min(box.clientWidth, innerWidth) *
    Math.min(box.clientHeight, innerHeight) *
    Math.min(rangeOf(box, direction), FAR_PX)
  );
}

function mainScroller(direction: Direction): Element {
  const reader = new PageReader();
  reader.read();
  const page = document.scrollingElement ?? document.documentElement;
  return reader.scrollers.reduce(
    (best, box) => (weightOf(box, direction) > weightOf(best, direction) ? box : best),
    page,
  );
}

export function scrollWeight(direction: Direction): number {
  return isFrameShown() ? weightOf(mainScroller(direction), direction) : 0;
}

/** With a ref and no direction, brings that control into view. Says where the scrolling ended. */
export function scroll({ ref, direction }: { ref?: string; direction?: Direction }): string {
  const element = ref ? elementOf(ref) : undefined;
  if (element === 'stale') throw new Error('The page changed just now. Read it again.');
  if (element && !direction) {
    element.scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' });
    return 'Scrolled it into view.';
  }
  const way = direction ?? 'down';
  const box = ancestry(element).find((it) => rangeOf(it, way) > 1) ?? mainScroller(way);
  const screen = (isSideways(way) ? box.clientWidth : box.clientHeight) * SCREEN;
  const distance = (/top|bottom/.test(way) ? box.scrollHeight : screen) * (/up|left|top/.test(way) ? -1 : 1);
  box.scrollBy({ [isSideways(way) ? 'left' : 'top']: distance, behavior: 'instant' });
  const [range, at] = [rangeOf(box, way), Math.abs(isSideways(way) ? box.scrollLeft : box.scrollTop)];
  return range > 1 ? `Scrolled to ${Math.round((at / range) * 100)}% of the way.` : 'There is nothing to scroll.';
}
