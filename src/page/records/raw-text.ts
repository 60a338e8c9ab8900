import type { List, Row } from '../recipe/list';
import { type Box, findBoxes } from '../view/box';
import { childrenOf, shadowRootOf } from '../view/tree';

const ROWS_PROBED = 3;

const MAIL_LINK = 'a[href^="mailto:"]';

/** Whether a row's `textContent` is all of its text (shadow-open). */
function isPlain(row: Row): boolean {
  const hidesText = ({ element, tag }: Box): boolean =>
    shadowRootOf(element) !== null ||
    element.querySelector('slot') !== null ||
    tag === 'textarea' ||
    (tag === 'input' && !element.matches('[type=checkbox]'));
  return row.boxes.every((box) => !hidesText(box) && findBoxes(box, hidesText).length === 0);
}

/** As `textContent`, with what is in shadow roots, fields and mail links. */
function deepTextOf(node: Node): string {
  const { localName: tag, value, href } = node as HTMLInputElement & HTMLAnchorElement;
  if (!tag) return node instanceof Text ? node.data : '';
  if (tag === 'style') return '';
  if (tag === 'input' || tag === 'textarea') return value;
  const text = childrenOf(node as Element)
    .map(deepTextOf)
    .join('');
  return tag === 'a' && String(href).startsWith('mailto:') ? `${text} ${href}` : text;
}

/** A quick way to all the text of a list's rows, shown or not, by which most rows need never be read. */
export function rawTextReader({ box, rows }: List, withMailLinks: boolean): (row: Row) => string {
  const isDeep =
    !rows.slice(0, ROWS_PROBED).every(isPlain) || (withMailLinks && box.element.querySelector(MAIL_LINK) !== null);
  return ({ boxes }) => boxes.map(({ element }) => (isDeep ? deepTextOf(element) : element.textContent)).join(' ');
}
