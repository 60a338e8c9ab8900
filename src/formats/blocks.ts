import { clip } from '../shared/text';

export interface Table {
  kind: 'table';
  /** The columns' names, where the file gives them or they are plain to see. */
  names?: string[];
  /** The names may be a row like the others, so no value is put under them. */
  isGuessed?: boolean;
  /** Its first row is plainly one of its rows. */
  isHeaderless?: boolean;
  /** A merged cell stands in every place that it covers. A row of one cell runs across the table. */
  rows: string[][];
}

/** What every reader makes of its file. */
export type Block = { page?: number } & (
  | { kind: 'heading' | 'paragraph'; text: string }
  | { kind: 'item'; marker: string; text: string }
  /** Stands alone, as a spreadsheet's row does. */
  | { kind: 'record'; title: string; text: string }
  | Table
);

export interface Contents {
  blocks: Block[];
  /** For the user: the parts that were left out, or may be read wrongly. */
  notes?: string[];
}

/** Called as a long file's pages are read. */
export type Progress = (page: number, pages: number) => void;

export const oneLine = (text: string): string => text.replace(/\s{2,}|[^\S ]/g, ' ').trim();

/** Figures that only a tab or a line's end parts must not run together. */
export const keepApart = (text: string, sign: string): string =>
  text.replace(/(?<=[\d%]|\d ?\p{Sc}) *[\t\n]\s*(?=[\d\p{Sc}])/gu, sign);

/** Blocks as running text, for a place that can hold no structure, such as a cell. */
export function flatten(blocks: Block[]): string {
  const texts = blocks.map((block) => {
    if (block.kind === 'table') return [block.names ?? [], ...block.rows].map((row) => row.join(', ')).join('; ');
    return block.kind === 'item' ? `${block.marker} ${block.text}` : block.text;
  });
  return oneLine(keepApart(texts.join('\n'), '; '));
}

export const hiddenNotes = ([first]: string[]): string[] =>
  first ? [`Hidden text was left out, such as "${clip(first, 60)}".`] : [];
