import { ancestry, focusedElement } from '../view/tree';
import { scrollTo, trackOf } from './track';
import { firstRowOf, hasVirtualRows } from './viewport';
import { nextFrame, REDRAW_MS, textOfRow, type Walk } from './walk';

interface NavigateEvent extends Event {
  userInitiated: boolean;
  destination: { sameDocument: boolean };
}

/** Keeps a walk from submitting a form or leaving the page. Returns the way to end that. */
export function holdPage(): () => void {
  const holding = new AbortController();
  const { signal } = holding;
  const { navigation } = globalThis as { navigation?: EventTarget };
  const isUsers = (): boolean => navigator.userActivation.isActive;
  addEventListener('submit', (event) => (!event.isTrusted || !isUsers()) && event.preventDefault(), { signal });
  navigation?.addEventListener(
    'navigate',
    (event) => {
      const { userInitiated, destination } = event as NavigateEvent;
      if (!userInitiated && !destination.sameDocument && !isUsers()) event.preventDefault();
    },
    { signal },
  );
  return () => holding.abort();
}

/** Notes the scroll positions around a list, and the focus. Returns the way to put them back. */
export function rememberView(walk: Walk): () => Promise<void> {
  const { list } = walk;
  const landmark = hasVirtualRows(list) ? textOfRow(list.rows[list.rows.length >> 1]) : undefined;
  const row = firstRowOf(list) ?? list.box;
  const track = trackOf(row);
  const start = track.top;
  const scrollers = ancestry(row.element).map((element) => ({
    element,
    top: element.scrollTop,
    left: element.scrollLeft,
  }));
  const focused = focusedElement();
  return async () => {
    const hasSlid = track.top !== start;
    if (hasSlid) await track.moveTo(start);
    const moved = scrollers.filter(
      ({ element, top, left }) => element.scrollTop !== top || element.scrollLeft !== left,
    );
    for (const { element, top, left } of moved) scrollTo(element, { top, left });
    if (focused instanceof HTMLElement && !focused.matches(':focus, body')) focused.focus({ preventScroll: true });
    // The next reader must find the rows drawn again.
    if (!hasSlid && moved.length === 0) return;
    await nextFrame();
    if (landmark) await walk.settle(({ rows }) => rows.some((each) => textOfRow(each) === landmark), REDRAW_MS);
    else await nextFrame();
  };
}
