import { ancestry, focusedElement } from '../view/tree';
import { isTypedIn } from './guard';
import { rowNameOf } from './rows';
import { scrollTo, trackOf } from './track';
import { firstRowOf, hasVirtualRows } from './viewport';
import { nextFrame, REDRAW_MS, type Walk } from './walk';

/** Notes the scroll positions around a list, and the focus. Returns the way to put them back. */
export function rememberView(walk: Walk): () => Promise<void> {
  const { list } = walk;
  const landmark = hasVirtualRows(list) ? rowNameOf(list.rows[list.rows.length >> 1], list) : undefined;
  const row = firstRowOf(list) ?? list.box;
  const track = trackOf(row);
  const start = track.top;
  const scrollers = ancestry(row.element).map((element) => ({
    element,
    top: element.scrollTop,
    left: element.scrollLeft,
  }));
  const [focused, hadFocus] = [focusedElement(), document.hasFocus()];
  return async () => {
    const hasSlid = track.top !== start;
    if (hasSlid) await track.moveTo(start);
    const moved = scrollers.filter(
      ({ element, top, left }) => element.scrollTop !== top || element.scrollLeft !== left,
    );
    for (const { element, top, left } of moved) scrollTo(element, { top, left });
    // The user may have gone on to write somewhere else.
    const isLost =
      !isTypedIn(focusedElement()) &&
      document.hasFocus() === hadFocus &&
      !(focusedElement() instanceof HTMLIFrameElement);
    if (isLost && focused instanceof HTMLElement && !focused.matches(':focus, body'))
      focused.focus({ preventScroll: true });
    // The next reader must find the rows drawn again.
    if (!hasSlid && moved.length === 0) return;
    await nextFrame();
    if (landmark) await walk.settle(({ rows }) => rows.some((each) => rowNameOf(each, list) === landmark), REDRAW_MS);
    else await nextFrame();
  };
}
