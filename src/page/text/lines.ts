import { hideSecrets } from '../sensitive';

export interface TextRow {
  cells: string[];
  /** `header` and `row` belong to a table; `abreast` is whatever else stands side by side. */
  kind: 'header' | 'row' | 'abreast';
}

export type Line = string | TextRow;

/** Follows a table's header row. */
export const HEADER_RULE = '|---';

export function flatten(line: Line): string {
  return typeof line === 'string' ? line : line.cells.filter(Boolean).join(' ');
}

export function oneLine(lines: Line[]): string {
  return lines.map(flatten).join(' ');
}

/** Text without the marks on its controls and regions: "[Tracking](e4)" gives "Tracking". */
export function withoutRefs(text = ''): string {
  return text.replace(/\[([^[\]]*)\]\([a-z]+\d+[^)]*\)/g, '$1 ').replace(/^<\/?\w+>\n?| +(?= |$)/gm, '');
}

function formatRows(rows: TextRow[]): string[] {
  let header: string[] | undefined;
  let first: string[] = [];
  return rows.flatMap(({ cells, kind }, index) => {
    if (kind === 'header') header = cells;
    if (first.length !== cells.length) first = cells;
    // With no header, a cell is named by the first row like its own, or else by the cell before it.
    const guessed = cells.length === 2 || first === cells ? ['', ...cells] : first;
    const labels = kind === 'row' && header?.length === cells.length ? header : guessed;
    // One heading is not the value of the one before it.
    const isHeading = (cell: string): boolean => kind === 'header' && !/\d/.test(cell);
    const shown = cells.map((cell, column) => hideSecrets(cell, isHeading(cell) ? '' : withoutRefs(labels[column])));
    if (kind === 'abreast') return shown.filter(Boolean).join(' | ');
    const text = `| ${shown.map((cell) => cell.replaceAll('|', '¦')).join(' | ')}`.replace(/[ |]+$/, '');
    return kind === 'header' && (rows[index + 1] as TextRow | undefined)?.kind !== 'header'
      ? [text, HEADER_RULE]
      : text;
  });
}

/** Lines as text. Secrets are hidden here, where each one's column or surrounding words are known. */
export function format(lines: Line[]): string {
  const runs: Line[][] = [];
  for (const line of lines) {
    const run = runs.at(-1);
    if (run && typeof run[0] === typeof line) run.push(line);
    else runs.push([line]);
  }
  return runs
    .map((run) => (typeof run[0] === 'string' ? hideSecrets(run.join('\n')) : formatRows(run as TextRow[]).join('\n')))
    .join('\n');
}
