// How a page shows that rows are on their way, or that they will not come.
import { type List, type Row, textOfField } from '../recipe/list';
import { areLevel, type Box, findBoxes, rectOf } from '../view/box';
import { hasOwnText, textOf } from '../view/pieces';
import { hasLayout } from '../view/shown';
import { isPlaceholder, LOADING } from './rows';

const SPINNER = '[role=progressbar]:not([aria-valuenow]), progress:not([value]), [aria-busy=true]';
const ALARM = '[role=alert], [class*=error i], [class*=danger i]';
const FAILURE = /\b(error|failed|try again|retry|went wrong|too many requests|timed out)\b/i;

export const isEndless = ({ effect }: Animation): boolean =>
  effect?.getTiming().iterations === Number.POSITIVE_INFINITY;

const spins = ({ element }: Box): boolean => element.matches(SPINNER) || element.getAnimations().some(isEndless);

/** A grey bar where a text will be. */
function isBar(box: Box): boolean {
  if (box.nodes.length > 0 || /^(td|th|input|button)$/.test(box.tag) || /cell/.test(box.role)) return false;
  const { backgroundColor, backgroundImage } = getComputedStyle(box.element);
  const { width, height } = rectOf(box);
  return height > 3 && width > height * 2 && (!backgroundColor.endsWith(', 0)') || backgroundImage !== 'none');
}

function standsIn(line: Box): boolean {
  const text = textOf(line);
  if (text) return LOADING.test(text) || /^([-–—…]+)( \1){2,}$/.test(text);
  return findBoxes(line, (box) => isBar(box) || spins(box)).length > 0;
}

/** A placeholder that stands for a row to come, unlike one that pads a short page. */
export function isAwaited(row: Row, list: List): boolean {
  if (!isPlaceholder(row, list)) return false;
  const texts = row.fields().map(textOfField);
  return (texts.length > 1 && new Set(texts).size === 1) || row.boxes.some(standsIn);
}

/** What stands just below a list's last row. */
export function boxesUnder({ rows }: List, boxes: Box[]): Box[] {
  const last = rows.at(-1)?.boxes.at(-1);
  if (!last || !hasLayout(last.element)) return [];
  const { bottom } = rectOf(last);
  return boxes.filter((box) => {
    const { top, height } = rectOf(box);
    return top >= bottom - 2 && top < bottom + 100 && height < 150;
  });
}

/** Placeholders, a spinner or "Loading…" at the end of the rows. */
export function isLoadingUnder(list: List, boxes: Box[]): boolean {
  const last = list.rows.at(-1);
  const isBelow = (line: Box): boolean => !areLevel(rectOf(line), rectOf(last?.boxes[0] ?? line));
  // A line across a table is read as part of the row above it.
  const lines = last ? last.boxes.slice(1).filter(isBelow) : list.unclaimed;
  return (
    (last !== undefined && isAwaited(last, list)) ||
    lines.some(standsIn) ||
    boxesUnder(list, boxes).some(
      (box) => spins(box) || (box.tag !== 'button' && box.children.length === 0 && LOADING.test(textOf(box))),
    )
  );
}

/** What may be error messages. An alert with several numbers only announces the rows shown. */
export function alarmsAmong(boxes: Box[]): string[] {
  return boxes
    .filter((box) => box.element.matches(ALARM) || (hasOwnText(box) && FAILURE.test(textOf(box))))
    .map(textOf)
    .filter((text) => text && text.length < 300 && (FAILURE.test(text) || !/\d\D+\d|^loading/i.test(text)));
}
