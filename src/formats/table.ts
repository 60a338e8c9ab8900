import { type Block, flatten } from './blocks';

export interface Cell {
  blocks: Block[];
  columns: number;
  rows: number;
}

/** A merged cell is the same object in every place that it covers. */
export type Grid = ({ text: string } | undefined)[][];

const CELL_LIMIT = 5_000_000;
const LABEL_LENGTH = 60;
const LONG_CELL = 300;
const HEADER_ROWS = 4;
const SAMPLE_ROWS = 50;
/** Words that say what a column holds, in English, German, French, Spanish, Italian, Portuguese and Dutch. */
const USUAL_NAME = new RegExp(
  `^(${[
    'name|title|question|answer|subject|topic|reply|response|macro|text|body|content|message|note|comment|description',
    'id|sku|code|key|value|product|item|model|category|type|status|tag|policy|rule|reason|method|service|plan|carrier',
    'country|region|zone|city|email|phone|url|date|day|price|fee|cost|rate|amount|quantity|weight|size',
    'titel|frage|antwort|betreff|thema|beschreibung|produkt|artikel|kategorie|land|datum|tage|preis|gebühr|kosten',
    'nom|titre|réponse|sujet|produit|catégorie|pays|jour|délai|prix|tarif|frais',
    'nombre|título|pregunta|respuesta|asunto|descripción|producto|categoría|país|fecha|día|precio|tarifa',
    'nome|titolo|domanda|risposta|descrizione|prodotto|categoria|paese|giorni|prezzo',
    'pergunta|resposta|descrição|produto|dia|preço|naam|vraag|antwoord|omschrijving|dagen|prijs',
  ].join('|')})s?( ?\\(.*\\))?$|^[a-z]+(_[a-z]+)+$`,
  'iu',
);
/** Words that stand in the place of a figure, so that they name no column of figures. */
const USUAL_VALUE = /^([-–—]|free|gratis|gratuit|kostenlos|included|none|nil|n\/?a|tb[acd]|unlimited|varies)$/iu;

export const isFigure = (text: string): boolean => /\d/.test(text) && !/\p{L}/u.test(text.replace(/\b[A-Z]{3}\b/, ''));

function kindOf(text: string): 'figure' | 'address' | 'sentence' | 'label' {
  if (isFigure(text)) return 'figure';
  if (/\S@\S|:\/\//.test(text)) return 'address';
  return text.length > LABEL_LENGTH || /\s\S+\s.*[.?!]$|[。？！]$/s.test(text) ? 'sentence' : 'label';
}

const shapeOf = (figure: string): string => figure.replace(/\d+/g, '0');

/** Whether a row is of another kind than those under it. Undefined where it is neither that nor plainly like them. */
function standsApart(row: string[], below: string[][]): boolean | undefined {
  const sample = below.slice(0, SAMPLE_ROWS);
  const isYear = (text: string): boolean => /^(19|20)\d\d$/.test(text);
  let standsOut = false;
  let isAlike = false;
  for (const [column, name] of row.entries()) {
    const values = sample.flatMap((cells) => cells[column] || []);
    if (!name || values.length === 0) continue;
    const kind = isYear(name) && values.filter(isYear).length < values.length / 2 ? 'label' : kindOf(name);
    const share = values.filter((value) => kindOf(value) === kind).length / values.length;
    // Weights may head a column of prices, so a figure must be written as those under it are.
    const isLikeFigures = values.some((value) => shapeOf(value) === shapeOf(name));
    if (kind === 'label') standsOut ||= share <= 0.5 && !USUAL_VALUE.test(name);
    else isAlike ||= kind === 'figure' ? isLikeFigures : share > 0 || name.length > LABEL_LENGTH * 2;
  }
  return isAlike ? false : standsOut || undefined;
}

/** Whether a row looks like the names of the columns under it. Undefined where nothing tells it from them. */
export const isHeader = (row: string[], below: string[][]): boolean | undefined =>
  standsApart(row, below) ?? ((below.length > 0 && row.some((name) => USUAL_NAME.test(name))) || undefined);

/** "Pickup, On request" over "Air, 5" looks as much like a header as "Zone, Fee" does. Only the words tell. */
export function isSureHeader(row: string[], below: string[][]): boolean {
  const isApart = standsApart(row, below);
  const hasEmptyCorner = !row[0] && row.slice(1).every(Boolean) && below.every(([first]) => first);
  const signs = [isApart, hasEmptyCorner, ...row.map((name) => USUAL_NAME.test(name))];
  return below.length > 0 && isApart !== false && signs.filter(Boolean).length > 1;
}

/** One name a column, from a header of several rows: "Standard" over "Days" is "Standard Days". */
export const namesOf = (header: string[][]): string[] =>
  (header[0] ?? []).map((_, column) => [...new Set(header.flatMap((row) => row[column] || []))].join(' '));

/** A header goes on into the next row while that row tells apart columns that share a name, or have none. */
function headerHeight(rows: string[][]): number {
  let height = 1;
  for (; height < Math.min(HEADER_ROWS, rows.length - 1); height++) {
    const [names, next = []] = [namesOf(rows.slice(0, height)), rows[height]];
    const tellsApart = names.some(
      (name, at) => at > 0 && next[at] && (!name || (name === names[at - 1] && next[at] !== next[at - 1])),
    );
    if (!tellsApart || !isHeader(next, rows.slice(height + 1))) break;
  }
  return height > 1 || isHeader(rows[0] ?? [], rows.slice(1)) ? height : 0;
}

/** Columns in which no cell begins are left out. */
function withoutSpareColumns(grid: Grid): Grid {
  const width = grid.reduce((most, row) => Math.max(most, row.length), 0);
  if (width * grid.length > CELL_LIMIT) throw tooLarge();
  const used = Array.from({ length: width }, (_, column) => column).filter((column) =>
    grid.some((row) => row[column]?.text && row[column] !== row[column - 1]),
  );
  return grid.map((row) => used.map((column) => row[column]));
}

const tooLarge = (): Error => new Error(`It has a table of over ${CELL_LIMIT.toLocaleString('en')} cells.`);

/** A table whose first `declared` rows the file marks as its header. Titles across its top become paragraphs. */
export function tableOf(whole: Grid, declared = 0): Block[] {
  const grid = withoutSpareColumns(whole);
  const isAcross = (row: Grid[number]): boolean => row.every((cell) => cell === row[0]);
  const texts = grid.map((row) =>
    isAcross(row)
      ? [row[0]?.text ?? '']
      : // A note across several columns is given once.
        row.map((cell, at) => (!cell || (cell === row[at - 1] && cell.text.length > LABEL_LENGTH) ? '' : cell.text)),
  );
  const start = texts.findIndex((row) => row.length > 1 && row.some(Boolean));
  const titles = (start < 0 ? texts : texts.slice(0, start)).map(([text = '']): Block => ({ kind: 'paragraph', text }));
  if (start < 0) return titles;

  const height = Math.max(declared < texts.length ? declared - start : 0, headerHeight(texts.slice(start)));
  const names = height > 0 ? namesOf(texts.slice(start, start + height)) : undefined;
  const rows = texts.slice(start + height).filter((row) => row.some(Boolean));
  const isHeaderless = !names && isHeader(rows[0] ?? [], rows.slice(1)) === false;
  const isGuessed = height === 1 && declared <= start && !isSureHeader(names ?? [], rows);
  // The last title is the first of the table's subheadings, if it has others.
  if (start > 0 && (names || isHeaderless) && rows.some((row) => row.length === 1)) {
    titles.pop();
    rows.unshift(texts[start - 1] ?? []);
  }
  return [...titles, { kind: 'table', names, isGuessed, isHeaderless, rows: rows.filter((row) => row.some(Boolean)) }];
}

/** A table from cells that say how far they reach. One that only arranges the page gives what it holds. */
export function tableOfCells(rows: Cell[][], declared: number): Block[] {
  const cells = rows.flat();
  const holds = (kind: Block['kind'], { blocks }: Cell): boolean => blocks.some((block) => block.kind === kind);
  const isLong = ({ blocks }: Cell): boolean => flatten(blocks).length > LONG_CELL;
  const isLayout =
    rows.every((row) => row.length < 2) ||
    cells.some(
      (cell) => (holds('table', cell) && (rows.length < 3 || isLong(cell))) || (holds('heading', cell) && isLong(cell)),
    );
  if (isLayout) return cells.flatMap(({ blocks }) => blocks);

  const grid: Grid = rows.map(() => []);
  let size = 0;
  for (const [top, row] of rows.entries()) {
    let left = 0;
    for (const { blocks, columns, rows: height } of row) {
      while (grid[top]?.[left]) left++;
      const cell = { text: flatten(blocks) };
      for (const places of grid.slice(top, top + height)) {
        size += columns;
        if (size > CELL_LIMIT) throw tooLarge();
        for (let column = left; column < left + columns; column++) places[column] = cell;
      }
    }
  }
  return tableOf(grid, declared);
}
