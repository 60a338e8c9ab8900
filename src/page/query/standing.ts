import type { Table } from './table';

const STRUCK = /~~.+?~~/gs;
const FOOTNOTE = /^\^\S+$/;

const withoutStruck = (text: string): string => text.replace(STRUCK, ' ').replace(/ {2,}/g, ' ').trim();

function withoutFootnotes(cell: string, parts: string[]): string {
  return parts
    .filter((part) => FOOTNOTE.test(part))
    .reduceRight((text, mark) => {
      const at = text.lastIndexOf(mark);
      return at < 0 ? text : `${text.slice(0, at)} ${text.slice(at + mark.length)}`;
    }, cell);
}

export const hasStrike = (cell: string): boolean => cell.search(STRUCK) >= 0;

/** The table without its struck-out text (`~~$100.00~~`) and its footnote marks (a part such as `^1`). */
export function whatStands({ columns, rows, parts: shownParts }: Table): Table {
  const parts = new Map(shownParts);
  const isMarked = (cell: string): boolean => cell.includes('~~') || cell.includes('^');
  function standing(cell: string): string {
    if (!isMarked(cell)) return cell;
    const own = shownParts?.get(cell) ?? [];
    const text = withoutStruck(withoutFootnotes(cell, own));
    const left = own.map(withoutStruck).filter((part) => part && !FOOTNOTE.test(part));
    if (left.length > 1) parts.set(text, left);
    return text;
  }
  return { columns, rows: rows.map((row) => (row.some(isMarked) ? row.map(standing) : row)), parts, shown: rows };
}
