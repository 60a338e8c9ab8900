// Rows with no header. What they all repeat labels them; the rest is named after its look.
import { kindOf, leadingId } from '../lexicon/kinds';
import { type Box, commonAncestor, isBadge, looksLikeButton, nearest } from '../view/box';
import { once } from '../view/once';
import { type Piece, piecesOf } from '../view/pieces';
import { type Field, joinFields, type Rows, spreadOf } from './list';
import { BULLET, boxOfTwo, couldLabel, pairsOf, prefixOf, valueAfter, WITH_COLON } from './pairs';

const NAMES = { email: 'Email', money: 'Amount', date: 'Date', phone: 'Phone', words: 'Text', status: 'Status' };
const TILES_COMPARED = 24;
const FEWEST_TO_TELL_CONSTANTS = 4;
const REPEATS_OF_A_SURE_LABEL = 3;
const LEVELS_TO_A_BUTTON = 3;

/** Where a text sits in its tile. */
function slotOf({ box }: Piece, tile: Box): string {
  return box.lineage
    .slice(0, box.depth - tile.depth)
    .map((each) => `${each.tag}${each.parent?.children.indexOf(each)}`)
    .join();
}

/** The texts of a tile that stand where a label would. A prefix ends with a space. */
function leadsIn(tile: Box): Map<string, { piece: Piece; value: string; isFirst: boolean }> {
  const pieces = piecesOf(tile);
  return new Map(
    pieces.flatMap((piece, at) => {
      const [before, prefix] = [pieces[at - 1], prefixOf(piece)];
      if (prefix) return [[`${prefix} `, { piece, value: piece.text, isFirst: true }]];
      if (!couldLabel(piece) || /\d/.test(piece.text) || isBadge(piece.box)) return [];
      const [next] = valueAfter(pieces, at);
      const value = next ?? (before && kindOf(before.text) === 'money' && boxOfTwo(before, piece) ? before : undefined);
      const isFirst = next !== undefined && piecesOf(commonAncestor(piece.box, next.box))[0]?.text === piece.text;
      // What changes after a colon has a label of its own.
      const shown = value && (WITH_COLON.exec(value.text)?.[1] ?? value.text);
      return shown ? [[piece.text, { piece, value: shown, isFirst }]] : [];
    }),
  );
}

/** Words that stay the same from tile to tile, before something that changes. */
export function repeatedLabels(all: Box[]): Set<string> {
  const tiles = spreadOf(all, TILES_COMPARED);
  const leads = tiles.map(leadsIn);
  const uses = Map.groupBy(
    leads.flatMap((own, place) => [...own].map(([text, lead]) => ({ ...lead, text, tile: tiles[place] as Box }))),
    ({ text }) => text,
  );
  const isEverywhere = (text: string): boolean => uses.get(text)?.length === tiles.length;
  const labels = [...uses].filter(([text, same]) => {
    const varies = new Set(same.map(({ value }) => value)).size > 1;
    if (same.length < Math.max(2, Math.min(REPEATS_OF_A_SURE_LABEL, tiles.length / 2))) return false;
    if (!same.every(({ isFirst }) => isFirst) && !(varies && tiles.length >= FEWEST_TO_TELL_CONSTANTS)) return false;
    if (isEverywhere(text)) return true;
    // A status can repeat too, but then other tiles have something else in its place.
    const slots = new Set(same.map(({ piece, tile }) => slotOf(piece, tile)));
    const isRival = (piece: Piece, tile: Box): boolean =>
      !isEverywhere(piece.text) &&
      !isEverywhere(`${prefixOf(piece)} `) &&
      !/[:：]$/.test(piece.text) &&
      slots.has(slotOf(piece, tile));
    return !tiles.some(
      (tile, place) => !leads[place]?.has(text) && piecesOf(tile).some((piece) => isRival(piece, tile)),
    );
  });
  return new Set(labels.map(([text]) => text));
}

/** "#1042 · Ann Lee · $12.00" is three values. */
function splitAtBullets(field: Field, isOneLine: boolean): Field[] {
  const [piece, more] = field.pieces;
  const texts = piece && !more ? piece.text.split(isOneLine ? / [·•|–—-] |, (?!20\d\d)/ : BULLET) : [];
  if (!piece || texts.length < 2) return [field];
  return texts.map((text, place) => ({ label: place ? '' : field.label, pieces: [{ ...piece, text }] }));
}

function nameFor(piece: Piece, tile: Box, names: Map<string, string>): string {
  const { text, box, isControl } = piece;
  const look = kindOf(text);
  if (look === 'code' || look === 'empty') return 'Details';
  const isChoice = box.element.closest('select, [role=combobox], [aria-haspopup=listbox]') !== null;
  const isAction =
    isControl &&
    nearest(
      box,
      LEVELS_TO_A_BUTTON,
      (each) => each.tag === 'button' || each.role === 'button' || (looksLikeButton(each) && !isBadge(each)),
    );
  if (look === 'words' && isAction && !isChoice) return 'Actions';
  const kind = look === 'words' && (isChoice || (!isControl && isBadge(box))) ? 'status' : look;
  const key = `${kind} ${slotOf(piece, tile)}`;
  if (!names.has(key)) {
    const taken = [...names.keys()].filter((other) => other.startsWith(`${kind} `)).length;
    names.set(key, taken ? `${NAMES[kind]} ${taken + 1}` : NAMES[kind]);
  }
  return names.get(key) as string;
}

export type Tiles = NonNullable<Rows['tiles']>;

/** The fields of a tile, or of the `pieces` of a row that stand under no heading. `number` holds the order's. */
export function tileFields(tile: Box, pieces: Piece[], { labels, names }: Tiles, number?: Piece): Field[] {
  const fields = pairsOf(pieces, labels).flatMap((field) => splitAtBullets(field, piecesOf(tile).length === 1));
  const isNumber = ({ box, text }: Piece): boolean =>
    (number ? box === number.box && number.text.includes(text) : /\d{3}/.test(text)) && leadingId(text) !== undefined;
  const numbered = fields.find((field) => field.pieces.some(isNumber));
  return joinFields(
    fields.map((field) => ({
      ...field,
      label: field.label || (field === numbered ? 'Number' : nameFor(field.pieces[0] as Piece, tile, names)),
    })),
  );
}

export function readTiles(box: Box, boxes: Box[]): Rows {
  const tiles = { labels: repeatedLabels(boxes), names: new Map() };
  const rows = boxes.map((tile) => ({
    boxes: [tile],
    index: 0,
    fields: once(() => tileFields(tile, piecesOf(tile), tiles)),
  }));
  return { box, rows, tiles, claimed: boxes, unclaimed: [], columns: columnsOf(rows) };
}

export const columnsOf = (rows: Rows['rows']): string[] => [
  ...new Set(spreadOf(rows).flatMap((row) => row.fields().map(({ label }) => label))),
];
