import type { PageCall } from '../expose';
import { readPage } from '../propose/read';
import type { Box } from '../view/box';
import { hasLayout } from '../view/shown';
import { addressToShow } from '../walk/addresses';
import { nextFrame } from '../walk/walk';
import { readAsItStands, walkFor } from './lookup';
import { type Match, Matches } from './matches';
import { needleFor } from './needle';

const GLOW = { outline: '3px solid #f59e0b', outlineOffset: '-3px', backgroundColor: '#f59e0b40' };
const GLOW_MS = 4000;

export interface Shown {
  isShown: boolean;
  /** The page of the list that holds the order, when the server does the paging. */
  url?: string;
}

function drawnBoxes({ row }: Match): Box[] {
  return row.boxes.flatMap((box) => (getComputedStyle(box.element).display === 'contents' ? box.children : box));
}

/** Pages or scrolls to an order, and lights it up without changing the page's markup. */
export async function show(query: string, call: PageCall): Promise<Shown> {
  const matches = new Matches(needleFor(query), true);
  await walkFor(matches, call, await readPage(call));
  const [match] = matches.best();
  const element = match?.row.boxes[0]?.element;
  if (!element) return { isShown: false };
  if (!hasLayout(element)) return { isShown: false, url: addressToShow(element.ownerDocument) };
  drawnBoxes(match)[0]?.element.scrollIntoView({ block: 'center', behavior: 'instant' });
  // Scrolling makes a virtual list draw its rows anew.
  await nextFrame().then(nextFrame);
  const redrawn = new Matches(matches.needle);
  readAsItStands(redrawn, (await readPage(call)).records);
  const boxes = drawnBoxes(redrawn.best()[0] ?? match);
  for (const box of boxes)
    box.element.animate([GLOW, { ...GLOW, offset: 0.8 }, { outlineColor: 'transparent' }], GLOW_MS);
  return { isShown: true };
}
