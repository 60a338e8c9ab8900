import { expose } from '../expose';
import type { FrameAddress } from '../frames/find';
import { findSecrets } from './secrets';

/** Covers come off by themselves if the worker dies before it lifts them. */
const LIFETIME_MS = 20_000;
const GREY = '#808080';
/** The filter turns whatever is drawn the same grey as the fill behind it. */
const FILLED = {
  filter: 'contrast(0)',
  backgroundColor: GREY,
  boxShadow: `inset 0 0 0 9999px ${GREY}`,
  color: 'transparent',
};
const ERASED = { opacity: 0, clipPath: 'inset(50%)' };

let covers = new Map<Element, Animation>();

function isCovered(element: Element): boolean {
  const { filter, backgroundColor, opacity, clipPath } = getComputedStyle(element);
  const isFilled =
    filter === FILLED.filter && backgroundColor === 'rgb(128, 128, 128)' && element instanceof HTMLElement;
  return isFilled || opacity === '0' || clipPath === ERASED.clipPath;
}

/** An animation follows its element wherever it moves, but yields to the page's `!important` styles. */
function coverUp(element: Element): Animation {
  const filled = element.animate([FILLED, FILLED], LIFETIME_MS);
  if (isCovered(element)) return filled;
  filled.cancel();
  return element.animate([ERASED, ERASED], LIFETIME_MS);
}

function uncover(): void {
  for (const animation of covers.values()) animation.cancel();
  covers = new Map();
}

export default expose('cover', {
  cover(reached: FrameAddress[]) {
    uncover();
    for (const element of findSecrets(reached)) covers.set(element, coverUp(element));
    return { count: covers.size, isPdf: document.contentType === 'application/pdf' };
  },

  /** May never answer in a frame that is off screen. */
  painted: () => new Promise<null>((done) => requestAnimationFrame(() => requestAnimationFrame(() => done(null)))),

  /** Lifts the covers, and says whether they still hid everything. */
  lift(reached: FrameAddress[]) {
    const held = [...findSecrets(reached)].every((element) => covers.has(element) && isCovered(element));
    uncover();
    return held;
  },
});
