import type { Block } from './blocks';
import { tableOf } from './table';

const HEADING = /^#{1,6} +(.+)$/;
const LIST_ITEM = /^\s*(?:[•*-]|\(?\w{1,3}[.)])\t/;
const RULE = /^[\s|:+-]*$/;

/** The cells of a line that is written as a table's row, with bars or tabs. */
function cellsOf(line: string): string[] | undefined {
  if (line.startsWith('|')) return line.slice(1).trimEnd().replace(/\|$/, '').split('|');
  return /\S\t+\S/.test(line) && !LIST_ITEM.test(line) ? line.split('\t') : undefined;
}

/** Plain text, or a page as `read_page` gives it: paragraphs, "# Heading" lines and tables. */
export function readText(text: string): Block[] {
  const lines = text.split(/\r\n?|\n/);
  const blocks: Block[] = [];
  for (let start = 0; start < lines.length; ) {
    let end = start;
    while (cellsOf(lines[end] ?? '')) end++;
    const rows = lines.slice(start, end).flatMap((line) => (RULE.test(line) ? [] : [cellsOf(line) ?? []]));
    // Tabs that only line text up come in differing numbers.
    const isTable =
      rows.length > 1 && (lines[start]?.[0] === '|' || rows.every((row) => row.length === rows[0]?.length));
    end = Math.max(end, start + 1);
    if (isTable) blocks.push(...tableOf(rows.map((row) => row.map((cell) => ({ text: cell.trim() })))));
    else {
      for (const line of lines.slice(start, end)) {
        const heading = HEADING.exec(line)?.[1];
        blocks.push(heading ? { kind: 'heading', text: heading } : { kind: 'paragraph', text: line });
      }
    }
    start = end;
  }
  return blocks;
}
