// Styles are set on each element, which no page's content security policy forbids.
const STATUS_MARGIN_PX = 12;

const HOST =
  'all: initial; position: fixed; inset: 0; z-index: 2147483647; pointer-events: none; font: 14px/1.4 system-ui, sans-serif;';
const RING = 'position: fixed; border-radius: 3px; outline: 2px solid; outline-offset: 1px';
const HOVERED = `${RING}; outline-color: #f59e0b; background: #f59e0b26`;
const BANNER =
  'position: fixed; top: 12px; left: 0; right: 0; display: flex; align-items: center; gap: 10px; box-sizing: border-box; width: fit-content; max-width: min(640px, 94%); margin: auto; padding: 10px 12px 10px 16px; border: 1px solid #7fd6b4; border-radius: 12px; background: #0f5c48; color: #fff; box-shadow: 0 8px 28px #0005; direction: ltr';
const BUTTON =
  'flex: none; padding: 5px 12px; border: 1px solid #ffffff80; border-radius: 8px; background: none; color: inherit; font: inherit; cursor: pointer; pointer-events: auto';
const CHOSEN = { outline: '2px solid #10a37f', outlineOffset: '-1px' };

export interface Instruction {
  /** "Tabclerk · 1 of 3". */
  heading: string;
  text: string;
  /** Why the last click did not count. */
  problem?: string;
  /** By name. */
  buttons: Record<string, () => void>;
}

export interface Overlay {
  host: HTMLElement;
  /** With no instruction, the banner goes. */
  say(instruction?: Instruction): void;
  hover(element?: Element): void;
  mark(elements: Element[]): void;
  /** What the banner's button at a point does, or with no point, the one that has the focus. */
  actionAt(point?: { clientX: number; clientY: number }): (() => void) | undefined;
  remove(): void;
}

function make(tag: string, style: string, ...children: (Node | string)[]): HTMLElement {
  const element = document.createElement(tag);
  element.style.cssText = style;
  element.append(...children);
  return element;
}

/** All that the pointer draws. It stands outside the body, so it is never read as part of the page. */
export function showOverlay(): Overlay {
  const host = make('div', HOST.replaceAll(';', ' !important;'));
  const root = host.attachShadow({ mode: 'closed' });
  const ring = make('div', 'display: none');
  const status = Object.assign(make('div', ''), { role: 'status' });
  root.append(ring, status);
  document.documentElement.append(host);
  // The top layer, where it shows over the page's dialogs too.
  host.popover = 'manual';
  host.showPopover();

  let actions = new Map<Element, () => void>();
  let marks: Animation[] = [];
  let visibleTop = 0;
  const place = (): void => status.querySelector('div')?.style.setProperty('top', `${visibleTop + STATUS_MARGIN_PX}px`);
  // A frame may be taller than the window, with its top out of sight.
  const sight = new IntersectionObserver(([entry]) => {
    visibleTop = entry?.intersectionRect.top ?? 0;
    place();
  });
  const mark = (elements: Element[]): void => {
    for (const animation of marks) animation.cancel();
    marks = elements.map((element) => element.animate([CHOSEN, CHOSEN], { duration: 1, fill: 'forwards' }));
  };

  return {
    host,
    mark,
    say(instruction) {
      const { heading = '', text = '', problem, buttons = {} } = instruction ?? {};
      actions = new Map(Object.entries(buttons).map(([name, action]) => [make('button', BUTTON, name), action]));
      const words = make(
        'div',
        'margin-right: 8px',
        make('div', 'font-size: 12px; color: #bfe9d8', heading),
        make('div', 'color: #ffe0a0', problem ?? ''),
        make('div', 'font-weight: 600', text),
      );
      status.replaceChildren(instruction ? make('div', BANNER, words, ...actions.keys()) : '');
      place();
    },
    hover(element) {
      const { x, y, width, height } = element?.getBoundingClientRect() ?? new DOMRect();
      ring.style.cssText = element
        ? `${HOVERED}; left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`
        : 'display: none';
      sight.disconnect();
      sight.observe(host);
    },
    // By position, because a page's modal dialog makes the buttons inert.
    actionAt(point) {
      const isAimedAt = (button: Element): boolean => {
        if (!point) return button === root.activeElement;
        const { left, right, top, bottom } = button.getBoundingClientRect();
        return point.clientX >= left && point.clientX <= right && point.clientY >= top && point.clientY <= bottom;
      };
      return [...actions].find(([button]) => isAimedAt(button))?.[1];
    },
    remove() {
      mark([]);
      sight.disconnect();
      host.remove();
    },
  };
}
