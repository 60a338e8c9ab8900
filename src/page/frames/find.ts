import { clip } from '../../shared/text';
import { publicTitle } from '../sensitive';
import { isShown } from '../view/shown';
import { shadowRootOf } from '../view/tree';

/** Smaller frames are trackers and bridges, with nothing to read. */
const SMALLEST_SIDE = 16;
const TITLE_LIMIT = 60;
/** Leaving out the commonest elements that hold no frame keeps the search quick on long lists. */
const FRAME_OR_HOST = ':not(tr, td, th, a, span, li, b, i, p, br, img, input, button, option, svg, svg *)';

/** Says which frame is meant, in terms that both the frame and its parent can work out. */
export interface FrameAddress {
  /** Indexes from the top window down; -1 for a frame in a shadow root, which has none. */
  path: string;
  origin: string;
}

export interface ForeignFrame extends FrameAddress {
  name: string;
  isGrantable: boolean;
}

export function framePathOf(view: Window): string {
  const { parent } = view;
  if (!parent || parent === view) return '';
  const siblings = Array.from({ length: parent.length }, (_, index) => parent[index]);
  return `${framePathOf(parent)}/${siblings.indexOf(view)}`;
}

export function ownAddress(): FrameAddress {
  return { path: framePathOf(window), origin: location.origin };
}

const isInSight = (frame: Element): boolean =>
  Math.min(frame.clientWidth, frame.clientHeight) >= SMALLEST_SIDE &&
  frame.checkVisibility({ visibilityProperty: true, opacityProperty: true });

/** False in a frame that the user cannot see. */
export function isFrameShown(): boolean {
  if (window === top) return true;
  return frameElement ? isInSight(frameElement) : Math.min(innerWidth, innerHeight) >= SMALLEST_SIDE;
}

function* framesIn(root: ParentNode): Generator<HTMLIFrameElement> {
  for (const element of root.querySelectorAll(FRAME_OR_HOST)) {
    if (element.localName === 'iframe' || element.localName === 'frame') yield element as HTMLIFrameElement;
    const shadow = shadowRootOf(element);
    if (shadow) yield* framesIn(shadow);
  }
}

/** Describes a frame that its parent cannot see into. */
export function asForeign(frame: HTMLIFrameElement): ForeignFrame | undefined {
  if (frame.contentDocument || !frame.contentWindow) return undefined;
  const url = frame.srcdoc ? null : URL.parse(frame.src);
  const title = clip(publicTitle(frame.title), TITLE_LIMIT);
  return {
    path: framePathOf(frame.contentWindow),
    origin: url?.origin ?? 'null',
    name: title && url?.host ? `${title} (${url.host})` : title || (url?.host ?? ''),
    // With this page's own origin as its source, it was redirected to an origin that cannot be known from here.
    isGrantable: /^https?:$/.test(url?.protocol ?? '') && url?.origin !== location.origin,
  };
}

export function foreignFrames(): ForeignFrame[] {
  if (!isFrameShown()) return [];
  return [...framesIn(document)]
    .filter((frame) => isInSight(frame) && isShown(frame))
    .flatMap((frame) => asForeign(frame) ?? []);
}
