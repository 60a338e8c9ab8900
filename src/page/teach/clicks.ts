import { focusedElement, shadowRootOf } from '../view/tree';
import type { Overlay } from './overlay';

/** Their default is to scroll, or to lead to the mouse events, so it stays. */
const PRESSES = ['pointerdown', 'pointerup', 'touchstart', 'touchend'] as const;
const CLICKS = ['mousedown', 'mouseup', 'click', 'dblclick', 'auxclick', 'contextmenu', 'dragstart'] as const;
/** Further than this, a press is a drag. */
const SLIP_PX = 8;

interface Listener {
  choose(element: Element): void;
  cancel(): void;
}

function elementAt({ clientX, clientY }: MouseEvent): Element | undefined {
  let element = document.elementFromPoint(clientX, clientY);
  for (;;) {
    const inner = element && shadowRootOf(element)?.elementFromPoint(clientX, clientY);
    if (!inner || inner === element) return element ?? undefined;
    element = inner;
  }
}

function isOnScrollbar(element: Element, { clientX, clientY }: MouseEvent): boolean {
  const { left, top } = element.getBoundingClientRect();
  const [x, y] = [clientX - left - element.clientLeft, clientY - top - element.clientTop];
  const scrolls = element.scrollHeight > element.clientHeight || element.scrollWidth > element.clientWidth;
  return scrolls && element.clientWidth > 0 && (x < 0 || x >= element.clientWidth || y >= element.clientHeight);
}

/** Takes the user's clicks from the page until `signal` aborts. Events that a script makes are none of its business. */
export function takeClicks(overlay: Overlay, { choose, cancel }: Listener, signal: AbortSignal): void {
  function on<Type extends keyof WindowEventMap>(type: Type, hear: (event: WindowEventMap[Type]) => void): void {
    addEventListener(type, (event) => event.isTrusted && hear(event), { capture: true, signal });
  }
  const take = (event: Event): void => {
    event.stopImmediatePropagation();
    event.preventDefault();
  };
  const isOfPage = (element: Element | null | undefined): element is Element =>
    Boolean(element && element !== document.documentElement && element !== document.body);
  let press: { at: PointerEvent; act(): void } | undefined;

  on('pointermove', (event) => {
    const element = overlay.actionAt(event) ? undefined : elementAt(event);
    overlay.hover(isOfPage(element) ? element : undefined);
  });
  on('pointerout', ({ relatedTarget }) => relatedTarget || overlay.hover());
  on('scroll', () => overlay.hover());
  on('pointerdown', (event) => {
    const element = elementAt(event);
    const pick = isOfPage(element) && !isOnScrollbar(element, event) ? () => choose(element) : undefined;
    const act = overlay.actionAt(event) ?? pick;
    press = act && event.button === 0 ? { at: event, act } : undefined;
    if (!press) return;
    // A listener that the page put on the window earlier still hears the click, but as one on the overlay.
    overlay.host.setPointerCapture(event.pointerId);
    // So that Escape comes to this frame.
    focus();
  });
  // Not on the click, which a disabled control never gives.
  on('pointerup', ({ clientX, clientY }) => {
    if (press && Math.hypot(clientX - press.at.clientX, clientY - press.at.clientY) <= SLIP_PX) press.act();
    press = undefined;
  });
  on('keydown', (event) => {
    if (!['Escape', 'Enter', ' '].includes(event.key)) return;
    const [action, focused] = [overlay.actionAt(), focusedElement()];
    if (event.key !== 'Escape' && !isOfPage(focused)) return;
    take(event);
    if (event.repeat) return;
    if (event.key === 'Escape') cancel();
    else if (action) action();
    else if (focused) choose(focused);
  });
  for (const type of PRESSES) on(type, (event) => event.stopImmediatePropagation());
  for (const type of CLICKS) on(type, take);
}
