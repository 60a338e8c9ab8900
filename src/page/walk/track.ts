import type { Box } from '../view/box';
import { ancestry } from '../view/tree';
import { nextFrame } from './walk';

const MOST_WHEEL_TURNS = 6;
const MOST_GLIDING_FRAMES = 60;

/** The way along which a list's rows move up and down. */
export interface Track {
  readonly element: Element;
  /** How far the view is from the start. */
  readonly top: number;
  readonly viewHeight: number;
  readonly length: number;
  /** Where the start is on screen. */
  readonly origin: number;
  moveTo(top: number): Promise<void> | void;
}

export function scrollTo(scroller: Element, position: ScrollToOptions): void {
  scroller.scrollTo({ ...position, behavior: 'instant' });
  // The real event comes only with the next frame.
  (scroller === document.scrollingElement ? document : scroller).dispatchEvent(new Event('scroll'));
}

class ScrollTrack implements Track {
  constructor(readonly element: Element) {}

  get top(): number {
    return this.element.scrollTop;
  }

  get viewHeight(): number {
    return this.element.clientHeight;
  }

  get length(): number {
    return this.element.scrollHeight;
  }

  get origin(): number {
    return (this.element === document.scrollingElement ? 0 : this.element.getBoundingClientRect().top) - this.top;
  }

  moveTo(top: number): void {
    scrollTo(this.element, { top });
  }
}

/** Where the whole run of rows starts on screen, and how long it is. */
type Extent = () => { top: number; height: number };

/** Rows that a script slides behind a window as the wheel turns. */
class WheelTrack implements Track {
  constructor(
    readonly element: Element,
    readonly sheet: Element,
    readonly extent: Extent,
  ) {}

  get top(): number {
    return this.element.getBoundingClientRect().top + this.element.clientTop - this.origin;
  }

  get viewHeight(): number {
    return this.element.clientHeight;
  }

  get length(): number {
    return this.extent().height;
  }

  get origin(): number {
    return this.extent().top;
  }

  async moveTo(top: number): Promise<void> {
    const goal = Math.max(0, Math.min(top, this.length - this.viewHeight));
    // Scripts scale a turn of the wheel as they like.
    let scale = 1;
    for (let turns = 0; turns < MOST_WHEEL_TURNS && Math.abs(goal - this.top) >= 1; turns++) {
      const from = this.top;
      const deltaY = (goal - from) / scale;
      this.sheet.dispatchEvent(new WheelEvent('wheel', { deltaY, bubbles: true, cancelable: true, composed: true }));
      for (let frames = 0, last = from; frames < MOST_GLIDING_FRAMES && Math.abs(goal - last) >= 1; frames++) {
        await nextFrame();
        if (this.top === last && frames > (last === from ? 8 : 0)) break;
        last = this.top;
      }
      if (this.top === from) return;
      scale = (this.top - from) / deltaY;
    }
  }
}

/** An empty box that only scrolls, beside rows that a script moves to match. */
function scrollBarBeside(row: Box): Element | undefined {
  const isBar = (element: Element): boolean =>
    element.clientHeight > 50 &&
    element.scrollHeight > element.clientHeight * 1.2 &&
    /auto|scroll/.test(getComputedStyle(element).overflowY);
  for (const around of ancestry(row.element).slice(1, 7)) {
    const bar = [...(around.parentElement?.children ?? [])]
      .filter((sibling) => sibling !== around && sibling.childElementCount < 3 && !sibling.textContent.trim())
      .flatMap((sibling) => [sibling, ...sibling.children])
      .find(isBar);
    if (bar) return bar;
  }
  return undefined;
}

/** A sheet with no height of its own is as long as its rows' numbers say. */
function extentByNumbers(sheet: Element): Extent | undefined {
  const grid = sheet.closest('[aria-rowcount]');
  const row = (): Element | null => sheet.querySelector('[aria-rowindex]');
  if (sheet.clientHeight > 0 || !grid || !row()) return undefined;
  const headerLines = Number(grid.querySelector('[aria-rowindex]:has([role=columnheader])')?.ariaRowIndex ?? 0);
  return () => {
    const { top = 0, height = 0 } = row()?.getBoundingClientRect() ?? {};
    const above = Number(row()?.ariaRowIndex) - headerLines - 1;
    return { top: top - above * height, height: (Number(grid.ariaRowCount) - headerLines) * height };
  };
}

function trackIn(element: Element, inner: Element): Track | undefined {
  const { overflowY } = getComputedStyle(element);
  if (!/auto|scroll|hidden/.test(overflowY) || element.clientHeight === 0) return undefined;
  // Some grids hide the overflow and draw their own scroll bar.
  const room = element.clientHeight + (overflowY === 'hidden' ? 40 : 1);
  if (overflowY === 'hidden' && element.scrollTop === 0 && getComputedStyle(inner).transform !== 'none') {
    const extent = inner.clientHeight > room ? (): DOMRect => inner.getBoundingClientRect() : extentByNumbers(inner);
    if (extent && extent().height > room) return new WheelTrack(element, inner, extent);
  }
  return element.scrollHeight > room ? new ScrollTrack(element) : undefined;
}

/** What moves a row up and down: a box around it, a bar beside it, or the page. */
export function trackOf(row: Box): Track {
  const path = ancestry(row.element).filter((element) => element !== document.documentElement);
  const trackAt = (level: number): Track | undefined =>
    path[level + 1] && trackIn(path[level + 1] as Element, path[level] as Element);
  for (const level of path.keys()) {
    const track = trackAt(level);
    if (!track) continue;
    // A box may only clip the few rows that are drawn, inside the one that scrolls.
    const outer =
      getComputedStyle(track.element).overflowY === 'hidden' ? (trackAt(level + 1) ?? trackAt(level + 2)) : undefined;
    return outer && outer.length > track.length * 2 && outer.viewHeight < track.viewHeight * 1.5 ? outer : track;
  }
  return new ScrollTrack(scrollBarBeside(row) ?? document.scrollingElement ?? document.documentElement);
}
