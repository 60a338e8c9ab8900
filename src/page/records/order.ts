// A match as it leaves the page.
import type { Fact, Order } from '../../shared/card';
import { clip } from '../../shared/text';
import { fold, squash } from '../lexicon/fold';
import { isUnnamed } from '../recipe/header';
import { idOf, namesOrderNumber } from '../recipe/ids';
import { type Field, fieldNamed, type List, textOfField } from '../recipe/list';
import { hideSecrets, namesPaymentCard } from '../sensitive';
import { regionText } from '../text/region';
import { findBoxes, isPicture, isRow, rectOf } from '../view/box';
import { joinPieces, type Piece, shownText, textOf } from '../view/pieces';
import { hasLayout } from '../view/shown';
import { carrierLink } from './carriers';

const MOST_FACTS = 80;
const LONGEST_VALUE = 2000;
const LONGEST_TITLE = 60;
const LONGEST_LABEL = 80;

export interface PageOrder extends Pick<Order, 'title' | 'facts' | 'tables' | 'text'> {
  /** The whole text of its own page. */
  details?: string;
  /** The address of its own page, tokens and all. */
  link?: string;
  /** How long ago the page that shows it was loaded, from one minute on. */
  minutesOld?: number;
}

/** A value as it may leave the page. An order's number is no secret from whoever `asked` for it. */
export function publicValue(field: Field, list: List, asked = ''): string {
  const text = textOfField(field);
  // A recipe can hide more, never less: a label that it may have given excuses nothing.
  const label = list.isTaught && !namesPaymentCard(field.label) ? '' : field.label;
  const isOwnNumber =
    list.idColumns.includes(field.label) &&
    (namesOrderNumber(label) ||
      list.longIdColumns?.includes(label) ||
      (asked !== '' && squash(text) === squash(asked)));
  return hideSecrets(text, isOwnNumber && !namesPaymentCard(label) ? 'Order' : label);
}

/** With a line break wherever the page has one between two parts. */
function inLines({ pieces }: Field): string {
  const isBelow = ({ box }: Piece, above: Piece): boolean =>
    hasLayout(box.element) &&
    (box.isIn(above.box) || above.box.isIn(box) || rectOf(box).top >= rectOf(above.box).bottom - 2);
  return pieces
    .map((piece, at) => (at ? (isBelow(piece, pieces[at - 1] as Piece) ? '\n' : ' ') : '') + shownText(piece))
    .join('');
}

function linkOf({ pieces }: Field): string | undefined {
  // A link further on is about only a part of the value.
  const piece = pieces.slice(0, 2).find(({ href }) => href && !href.startsWith('#'));
  const url = piece?.href ? URL.parse(piece.href, piece.box.element.baseURI) : undefined;
  return url && /^https?:$/.test(url.protocol) && hideSecrets(url.href) === url.href ? url.href : undefined;
}

export function titleOf(fields: Field[], list: List, asked: string): string {
  const field = fieldNamed(fields, list.idColumns[0]) ?? fields[0];
  const [id, shown] = [idOf(field), field ? publicValue(field, list, asked).replaceAll('~~', '') : ''];
  return shown.split(' ').find((word) => fold(word) === id) ?? clip(shown, LONGEST_TITLE);
}

function factsOf(fields: Field[], list: List, asked: string): Fact[] {
  const record = fields.map(textOfField).join(' ');
  const facts = fields.slice(0, MOST_FACTS).map((field): Fact => {
    const value = clip(publicValue(field, list, asked), LONGEST_VALUE);
    const carrier = carrierLink(field.label, value, record);
    const href = carrier?.href ?? linkOf(field);
    return {
      label: clip(hideSecrets(field.label), LONGEST_LABEL),
      value: value === textOfField(field) ? inLines(field) : value,
      ...(href && { href }),
      ...(carrier && { note: carrier.name }),
    };
  });
  const left = fields.length - MOST_FACTS;
  return left > 0 ? [...facts, { label: 'Not shown', value: `${left} more fields` }] : facts;
}

export function tableOf(list: List, rows = list.rows): { columns: string[]; rows: string[][] } {
  const labels = list.columns.filter((label) => rows.some((row) => fieldNamed(row.fields(), label)));
  return {
    columns: labels.map((label) => (isUnnamed(label) ? '' : hideSecrets(label))),
    rows: rows.map((row) =>
      labels.map((label) => publicValue(fieldNamed(row.fields(), label) ?? { label, pieces: [] }, list)),
    ),
  };
}

/** What an order's page says besides its fields and tables, without its controls or headings over nothing. */
function restOf({ box: region }: List, { facts, tables, furniture, grids }: NonNullable<List['order']>): string {
  const said = facts().flatMap(({ label, pieces, labelBox }) => {
    const whole = squash(label + joinPieces(pieces));
    return [labelBox ?? [], pieces.map(({ box }) => box)].flat().filter((box) => whole.includes(squash(textOf(box))));
  });
  const items = new Set(tables().flatMap(({ rows }) => rows.flatMap(({ boxes }) => boxes.slice(0, 1))));
  const headers = grids.flatMap((grid) => findBoxes(grid, isRow).slice(0, 1));
  const controls = findBoxes(
    region,
    (box) => /^(button|select|input|textarea)$/.test(box.tag) || box.role === 'combobox' || isPicture(box),
    (box) => items.has(box) || furniture.has(box),
  );
  const lines = regionText(region, new Set([...furniture, ...said, ...items, ...headers, ...controls]), false)
    .split('\n')
    .map((line) =>
      line
        .split('|')
        .map((cell) => cell.trim())
        .filter(Boolean)
        .join(' · '),
    )
    .filter((line) => /[\p{L}\p{N}]/u.test(line));
  return lines.filter((line, at) => !/^#+ /.test(line) || !/^#+ /.test(lines[at + 1] ?? '# ')).join('\n');
}

export function toOrder(fields: Field[], list: List, asked: string): PageOrder {
  const order = { title: titleOf(fields, list, asked), facts: factsOf(fields, list, asked) };
  if (!list.order) return order;
  const details = regionText(list.box, list.order.furniture);
  const tables = list.order.tables().map((table) => tableOf(table));
  return { ...order, tables, text: restOf(list, list.order), details };
}
