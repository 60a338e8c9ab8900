// An order's status is what most questions are about, so a page that holds one that was not read says so.
import { fold } from '../lexicon/fold';
import { STATUS_WORD } from '../lexicon/words';
import type { Field, List } from '../recipe/list';
import { spaced } from '../sensitive/words';
import { isBadge } from '../view/box';
import { namesOf } from '../view/controls';
import { piecesOutside } from '../view/pieces';
import { displayOf } from '../view/shown';
import { ancestry } from '../view/tree';
import { type Doubt, doubt } from './doubts';

const LONGEST_LABEL = 40;

/** "State" is more often part of an address. */
const namesStatus = (text: string): boolean =>
  text.length <= LONGEST_LABEL && STATUS_WORD.test(fold(text).replace('state', ''));

export function statusDoubts({ box: region, order }: List, fields: Field[]): Doubt[] {
  if (!order || fields.some(({ label }) => namesStatus(label))) return [];
  const isClosed = (element: Element): boolean =>
    ancestry(element).some((each) => region.element.contains(each) && displayOf(each) === 'none');
  const isOwn = (element: Element): boolean => ![...order.furniture].some((box) => box.element.contains(element));
  const menu = [...region.element.querySelectorAll('select')].find(
    (each) => isOwn(each) && [spaced(each.name), ...namesOf(each)].some(namesStatus),
  );
  const label = [...region.element.querySelectorAll('label, th, dt')].find(
    (each) => namesStatus(each.textContent.trim()) && isOwn(each) && isClosed(each),
  );
  if (!menu && !label) return [];
  const options = Array.from(menu?.options ?? [], ({ text }) => fold(text));
  const isShown = piecesOutside(region, order.furniture).some(
    ({ text, box, isControl }) =>
      box.tag !== 'select' &&
      (options.includes(fold(text)) || (!isControl && (namesStatus(text) ? !menu : !/\d/.test(text) && isBadge(box)))),
  );
  if (isShown) return [];
  const chosen = menu && !isClosed(menu) && menu.selectedOptions[0]?.text;
  return [chosen ? doubt('statusInMenu', chosen) : doubt('statusClosed')];
}
