import { type Box, findBoxes, isControl, isPicture } from './box';
import { isChecked, namingTextOf, tidy } from './controls';
import type { Piece } from './pieces';

const LONGEST_NAME = 60;

/** What the page calls something that shows no words of its own. */
export function iconNameOf({ element, tag }: Box): string {
  if (!element.hasAttributes() && tag !== 'svg') return '';
  const name =
    element.getAttribute('alt') ||
    element.ariaLabel ||
    element.getAttribute('title') ||
    (tag === 'svg' ? element.querySelector('title')?.textContent : '');
  return tidy(name, LONGEST_NAME);
}

/** The value of a cell that shows no text: its icons' names. Those of its controls say what can be done instead. */
export function iconsIn(cell: Box): Piece[] {
  const isInUse = (box: Box): boolean =>
    (isControl(box) || isChecked(box.element) !== undefined) && !box.element.matches(':disabled, [aria-readonly=true]');
  if (cell.children.length === 0) return [];
  const nameOf = (box: Box): string => {
    const checked = isChecked(box.element);
    if (checked !== undefined) return checked ? 'Yes' : 'No';
    return isControl(box) || /^(input|select|textarea)$/.test(box.tag) ? '' : iconNameOf(box);
  };
  const named = findBoxes(
    cell,
    (box) => nameOf(box) !== '',
    (box) => isInUse(box) || isControl(box),
  );
  if (named.length > 0) return named.map((box) => ({ text: nameOf(box), box, isControl: false }));
  // The name may be the icon font's own word, or stand beside the icon for screen readers.
  const [icon] = findBoxes(cell, isInUse).length > 0 ? [] : findBoxes(cell, isPicture);
  const text =
    icon && cell.element.querySelector('a, button, [role^=menu]') === null && tidy(namingTextOf(cell.element));
  return text && text.length <= LONGEST_NAME ? [{ text, box: icon, isControl: false }] : [];
}
