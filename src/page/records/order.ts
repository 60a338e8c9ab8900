import type { Fact } from '../../agent/card';
import { clip } from '../../agent/text';
import { fold, squash } from '../lexicon/fold';
import { hideCardNumbers, namesCard } from '../sensitive';
import { hasLayout, lineage, rectOf } from '../view/box';
import type { Piece } from '../view/pieces';
import { carrierLink } from './carriers';
import { idOf, namesOrderNumber } from './columns';
import { type Field, fieldNamed, type List, textOfField } from './list';

const MOST_FACTS = 80;
const LONGEST_VALUE = 500;

export interface PageOrder {
  /** Its number as displayed, or else its first value. */
  title: string;
  facts: Fact[];
}

/** A value as it may leave the page. An order's number is no secret from whoever `asked` for it. */
export function publicValue(field: Field, list: List, asked = ''): string {
  const [{ label }, text] = [field, textOfField(field)];
  const isOwnNumber =
    list.idColumns.includes(label) &&
    (namesOrderNumber(label) ||
      list.longIdColumns?.includes(label) ||
      (asked !== '' && squash(text) === squash(asked)));
  return hideCardNumbers(text, isOwnNumber && !namesCard(label) ? 'Order' : label);
}

/** With a line break wherever the page has one between two parts. */
function inLines({ pieces }: Field): string {
  const isBelow = ({ box }: Piece, above: Piece): boolean =>
    hasLayout(box.element) &&
    (lineage(box).includes(above.box) ||
      lineage(above.box).includes(box) ||
      rectOf(box).top >= rectOf(above.box).bottom - 2);
  return pieces
    .map((piece, at) => (at ? (isBelow(piece, pieces[at - 1] as Piece) ? '\n' : ' ') : '') + piece.text)
    .join('');
}

function linkOf({ pieces }: Field): string | undefined {
  // A link further on is about only a part of the value.
  const piece = pieces.slice(0, 2).find(({ href }) => href && !href.startsWith('#'));
  const url = piece?.href ? URL.parse(piece.href, piece.box.element.baseURI) : undefined;
  return url && /^https?:$/.test(url.protocol) && hideCardNumbers(url.href) === url.href ? url.href : undefined;
}

function titleOf(fields: Field[], list: List, asked: string): string {
  const field = fieldNamed(fields, list.idColumns[0]) ?? fields[0];
  const [id, shown] = [idOf(field), field ? publicValue(field, list, asked) : ''];
  return shown.split(' ').find((word) => fold(word) === id) ?? clip(shown, 60);
}

export function toOrder(fields: Field[], list: List, asked: string): PageOrder {
  const record = fields.map(textOfField).join(' ');
  const facts = fields.slice(0, MOST_FACTS).map((field): Fact => {
    const value = clip(publicValue(field, list, asked), LONGEST_VALUE);
    const carrier = carrierLink(field.label, value, record);
    const href = carrier?.href ?? linkOf(field);
    return {
      label: clip(hideCardNumbers(field.label), 80),
      value: value === textOfField(field) ? inLines(field) : value,
      ...(href && { href }),
      ...(carrier && { note: carrier.name }),
    };
  });
  if (fields.length > MOST_FACTS)
    facts.push({ label: 'Not shown', value: `${fields.length - MOST_FACTS} more fields` });
  return { title: titleOf(fields, list, asked), facts };
}
