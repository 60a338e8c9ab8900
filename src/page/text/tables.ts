import { type Line, oneLine, type TextRow } from './lines';

const LONGEST_CELL = 600;
const WIDEST_SPAN = 50;
const LAST_COLUMN = 10_000;

export interface TextCell {
  element: Element;
  lines: Line[];
}

interface Placed extends TextRow {
  /** Its `aria-rowindex`, or zero. */
  position: number;
}

/** A table that only lays out the page holds whole sections in its cells. */
export function holdsSections({ lines }: TextCell): boolean {
  if (lines.length < 2) return false;
  const hasStructure = lines.some((line) => (typeof line === 'string' ? /^#+ /.test(line) : line.kind !== 'abreast'));
  return hasStructure || oneLine(lines).length > LONGEST_CELL;
}

/** Puts the cells of one table or grid in their columns, a row at a time. */
export class TableLayout {
  #rows: Placed[] = [];
  #byPosition = new Map<number, Placed>();
  #spanning: ({ text: string; rowsLeft: number } | undefined)[] = [];

  /** Returns nothing for a piece of a row already seen, as frozen columns make. */
  add(row: Element, cells: TextCell[]): TextRow | undefined {
    const position = Number(row.ariaRowIndex);
    const seen = this.#byPosition.get(position);
    const isHeader =
      row.parentElement?.localName === 'thead' ||
      cells.some(({ element }) => element.role === 'columnheader') ||
      (cells.length > 1 && cells.every(({ element }) => element.localName === 'th'));
    const placed: Placed = seen ?? { cells: [], kind: isHeader ? 'header' : 'row', position };
    this.#place(cells, placed);
    if (seen) return undefined;
    if (position > 0) this.#byPosition.set(position, placed);
    this.#rows.push(placed);
    return placed;
  }

  /** Virtual grids keep rows in any order, and leave out the columns that are out of view. */
  finish(lines: Line[]): Line[] {
    const used = new Set<number>();
    for (const { cells } of this.#rows) cells.forEach((_, column) => void used.add(column));
    const columns = [...used].sort((a, b) => a - b);
    for (const row of this.#rows) row.cells = columns.map((column) => row.cells[column] ?? '');
    const numbered = new Set<Line>(this.#byPosition.values());
    const sorted = [...this.#byPosition.values()].sort((a, b) => a.position - b.position).values();
    return lines
      .map((line) => (numbered.has(line) ? (sorted.next().value as TextRow) : line))
      .filter((line) => typeof line === 'string' || line.cells.some(Boolean));
  }

  /** A cell that spans rows is repeated in each, so that every row can be read alone. */
  #place(cells: TextCell[], row: Placed): void {
    this.#spanning.forEach((span, column) => {
      if (span && span.rowsLeft-- > 0) row.cells[column] = span.text;
    });
    let column = 0;
    for (const { element, lines } of cells) {
      column = Math.max(column, Math.min(Number(element.ariaColIndex) || 0, LAST_COLUMN) - 1);
      while (row.cells[column] !== undefined) column++;
      const text = oneLine(lines);
      const { colSpan = 1, rowSpan = 1 } = element as Partial<HTMLTableCellElement>;
      for (let offset = 0; offset < Math.min(colSpan, WIDEST_SPAN); offset++, column++) {
        const shown = offset === 0 || row.kind === 'header' ? text : '';
        row.cells[column] = shown;
        if (rowSpan > 1) this.#spanning[column] = { text: shown, rowsLeft: rowSpan - 1 };
      }
    }
  }
}
