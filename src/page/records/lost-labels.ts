import { kindOf } from '../lexicon/kinds';
import { type Box, commonAncestor, hasLayout, holdsMoreThan, isLandmark, lineage, rectOf } from '../view/box';
import { type Piece, piecesOf } from '../view/pieces';
import { isUnnamed } from './header';
import { type Field, type List, mergeFields, once, type Row, type Rows, sampleOf } from './list';

const MOST_LEVELS = 10;
const MOST_ELEMENTS_IN_A_HEADER = 600;

interface Column {
  label: string;
  box: Box;
  rect: DOMRect;
}

const piecesIn = ({ boxes }: Row): Piece[] => boxes.flatMap(piecesOf);
const wrappersOf = ({ box }: Piece): Box[] => lineage(box).slice(0, 4);

function isOver({ rect }: Column, piece: Piece): boolean {
  const { left, right } = rectOf(piece.box);
  return (left + right) / 2 > rect.left && (left + right) / 2 < rect.right;
}

/** Rows with no labels: those of a grid, or cards that are a single line of values. */
function lacksLabels({ columns, rows: [row], template }: Rows): boolean {
  if (!row?.boxes[0] || !hasLayout(row.boxes[0].element)) return false;
  if (!template?.labels) return columns.length > 2 && columns.every(isUnnamed);
  const rects = piecesIn(row).map(({ box }) => rectOf(box));
  return rects.length > 3 && rects.every(({ top }) => top < (rects[0]?.bottom ?? 0));
}

/** Words above the rows, each in a box exactly as wide as the cells under it, however the markup keeps them apart. */
function columnsOver(rows: Row[]): Column[] {
  const values = sampleOf(rows).flatMap(piecesIn);
  const row = rows[rows.length >> 1] as Row;
  const anchor = row.boxes[0] as Box;
  const cells = [
    ...new Map(
      values
        .flatMap(wrappersOf)
        .map(rectOf)
        .map((rect) => [`${rect.left} ${rect.width}`, rect]),
    ).values(),
  ];
  const fitsCell = ({ left, right }: DOMRect): boolean =>
    cells.some((cell) => Math.abs(cell.left - left) < 3 && Math.abs(cell.right - right) < 3);
  const own = new Set(rows.flatMap(({ boxes }) => boxes));
  for (const around of lineage(anchor).slice(0, MOST_LEVELS)) {
    if (isLandmark(around)) break;
    const words = (around.parent?.children ?? [])
      .filter((box) => box !== around && !own.has(box) && !holdsMoreThan(box, MOST_ELEMENTS_IN_A_HEADER))
      .flatMap(piecesOf)
      .filter(({ text, box }) => kindOf(text) === 'words' && text.length <= 40 && !/^(input|select)$/.test(box.tag));
    const columns = words.flatMap((piece) => {
      const box = wrappersOf(piece).find((each) => fitsCell(rectOf(each)) && piecesOf(each).length < 3);
      return box && rectOf(box).top < rectOf(anchor).top ? { label: piece.text, box, rect: rectOf(box) } : [];
    });
    for (const line of Map.groupBy(columns, ({ rect }) => Math.round(rect.top / 8)).values()) {
      const covered = values.filter((piece) => line.some((column) => isOver(column, piece)));
      if (line.length > 2 && covered.length >= values.length * 0.75) return line;
    }
  }
  return [];
}

function underColumns<Read extends Rows>(read: Read, columns: Column[]): Read {
  const fieldsOf = (row: Row): Field[] =>
    mergeFields(
      piecesIn(row).map((piece) => ({
        label: columns.find((column) => isOver(column, piece))?.label ?? 'Column 1',
        pieces: [piece],
      })),
    );
  return {
    ...read,
    box: columns.map(({ box }) => box).reduce(commonAncestor, read.box),
    columns: [...new Set(columns.map(({ label }) => label))],
    rows: read.rows.map((row) => ({ ...row, fields: once(() => fieldsOf(row)) })),
  };
}

/** Labels rows whose header the markup does not tie to them, or that has left since the earlier reading `like`. */
export function withLostLabels<Read extends Rows>(read: Read, like: List | undefined): Read {
  const columns = read.rows.length > (like ? 0 : 2) && lacksLabels(read) ? columnsOver(read.rows) : [];
  if (columns.length > 0) return underColumns(read, columns);
  if (like?.columns.length !== read.columns.length || !read.columns.every(isUnnamed)) return read;
  const relabel = (field: Field): Field => ({
    ...field,
    label: like.columns[read.columns.indexOf(field.label)] ?? field.label,
  });
  const rows = read.rows.map((row) => ({ ...row, fields: once(() => row.fields().map(relabel)) }));
  return { ...read, columns: like.columns, rows };
}
