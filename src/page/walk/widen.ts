import type { List } from '../recipe/list';
import { ancestry } from '../view/tree';

const WIDEST = 10_000;
/** A grid may take its width from a frame around it. */
const MOST_FRAMES = 3;

/**
 * Makes a grid exactly as wide as its columns, so that it draws them all and resizes none. Returns the way to end that.
 * Animations set the width without touching the styles that the page keeps.
 */
export function widen({ box }: List, scroller: Element): (() => void) | undefined {
  if (scroller.scrollWidth > WIDEST) return undefined;
  const extra = scroller.scrollWidth - scroller.clientWidth;
  const path = ancestry(scroller).filter((element) => !element.matches('html, body'));
  const end = Math.max(0, path.indexOf(box.element));
  const widths = path.map((element) => element.getBoundingClientRect().width);
  const parts = path.filter(
    (_, level) => level <= end || (level <= end + MOST_FRAMES && (widths[level] ?? 0) - (widths[end] ?? 0) < 5),
  );
  const animations = parts.map((element, level) => {
    const width = { boxSizing: 'border-box', minWidth: `${(widths[level] ?? 0) + extra}px` };
    // What stands beside the grid keeps its place.
    const margin = element === parts.at(-1) ? { marginInlineEnd: `${-extra}px` } : {};
    return element.animate([{ ...width, ...margin }], { fill: 'forwards' });
  });
  return () => {
    for (const animation of animations) animation.cancel();
  };
}
