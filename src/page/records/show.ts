import type { PageCall } from '../expose';
import { hasLayout } from './box';
import { walkFor } from './lookup';
import { Matches } from './matches';
import { needleFor } from './needle';

const GLOW = { outline: '3px solid #f59e0b', outlineOffset: '-3px', backgroundColor: '#f59e0b40' };
const GLOW_MS = 4000;

export interface Shown {
  isShown: boolean;
  /** The page of the list that holds the order, when the server does the paging. */
  url?: string;
}

/** Pages or scrolls to an order, and lights it up without changing the page's markup. */
export async function show(query: string, call: PageCall): Promise<Shown> {
  const matches = new Matches(needleFor(query), true);
  await walkFor(matches, call);
  const boxes = matches.best()[0]?.row.boxes.flatMap((box) => (box.display === 'contents' ? box.children : box)) ?? [];
  const element = boxes[0]?.element;
  if (!element) return { isShown: false };
  if (!hasLayout(element)) return { isShown: false, url: element.ownerDocument.URL };
  element.scrollIntoView({ block: 'center', behavior: 'instant' });
  for (const box of boxes)
    box.element.animate([GLOW, { ...GLOW, offset: 0.8 }, { outlineColor: 'transparent' }], GLOW_MS);
  return { isShown: true };
}
