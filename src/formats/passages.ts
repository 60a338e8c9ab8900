import type { Passage } from '../store/documents/database';
import { type Block, keepApart, oneLine, type Table } from './blocks';

export const PASSAGE_LENGTH = 1000;
const HEADING_LENGTH = 160;
const LEAD_LENGTH = PASSAGE_LENGTH / 2;
const BREAKS = [/^.*(?:[.!?؟।] |[。！？])/s, /^.* /s];

interface Line {
  text: string;
  /** What must stand above it in its passage: a table's header, and its row's subheading. */
  lead?: string[];
}

/** Lines under one heading, on one page. */
interface Section {
  heading: string;
  page?: number;
  lines: Line[];
}

const linesIn = (text: string): Line[] =>
  text
    .split(/[\r\n]+/)
    .flatMap((line) => (line.trim() ? { text: oneLine(line.includes('\t') ? keepApart(line, ' | ') : line) } : []));

const rowText = (cells: string[]): string =>
  oneLine(`| ${cells.map((cell) => cell.replaceAll('|', '¦')).join(' | ')} |`);

/** Each value on a line of its own, under its column's name. */
export const labelled = (row: string[], names: string[]): string =>
  row.flatMap((cell, column) => (cell ? (names[column] ? `${names[column]}: ${cell}` : cell) : [])).join('\n');

function linesOfTable({ names, isGuessed, isHeaderless, rows }: Table): Line[] {
  const all = names ? [names, ...rows] : rows;
  if (isGuessed) return linesOfTable({ kind: 'table', rows: all });
  const isForm = all.every((row) => row.length === 2 && row[0]?.endsWith(':'));
  if (isForm) return all.flatMap((row) => linesIn(row.join(' ')));

  // Where no names are known, the first row is the likeliest header.
  const first = rowText(all[0] ?? []);
  const header = (names || !isHeaderless) && first.length <= LEAD_LENGTH && all.length > 1 ? [first] : [];
  let lead = header;
  const lines = (names ? rows : rows.slice(header.length)).flatMap((row, index, body): Line | Line[] => {
    const text = rowText(row);
    if (row.length === 1) {
      const isSubheading = text.length < HEADING_LENGTH && (body[index + 1]?.length ?? 0) > 1;
      lead = isSubheading ? [...header, text] : header;
      return isSubheading ? [] : { text };
    }
    const fits = [...lead, text].join('\n').length <= PASSAGE_LENGTH;
    if (fits && (header.length > 0 || !names)) return { text, lead };
    return [...lead.slice(header.length).map((text) => ({ text })), ...linesIn(names ? labelled(row, names) : text)];
  });
  const isHeaderShown = names ? rows.length > 0 : header.length === 0 || lines[0]?.lead;
  return isHeaderShown ? lines : [{ text: first }, ...lines];
}

function linesOf(block: Block): Line[] {
  if (block.kind === 'table') return linesOfTable(block);
  return linesIn(block.kind === 'item' ? `${block.marker} ${block.text.trim()}` : block.text);
}

function sectionsOf(blocks: Block[]): Section[] {
  const sections: Section[] = [];
  let open: Section | undefined;
  let heading = '';
  for (const block of blocks) {
    const { page } = block;
    if (block.kind === 'record') {
      sections.push({ heading: oneLine(block.title), page, lines: linesOf(block) });
      open = undefined;
    } else if (block.kind === 'heading') {
      const text = oneLine(block.text);
      if (!text) continue;
      // A heading straight above another is joined to it.
      const isJoined = open?.lines.length === 0 && heading.length < HEADING_LENGTH / 2;
      if (isJoined) sections.pop();
      heading = isJoined ? `${heading} › ${text}` : text;
      open = { heading, page, lines: heading.length > HEADING_LENGTH ? linesIn(heading) : [] };
      sections.push(open);
    } else {
      const lines = linesOf(block);
      if (lines.length === 0) continue;
      if (!open || (open.page !== page && open.lines.length > 0)) {
        open = { heading, lines: [] };
        sections.push(open);
      }
      open.page = page;
      for (const line of lines) open.lines.push(line);
    }
  }
  return sections;
}

/** The longest start of a text that fits, ending with a sentence if it can, else a word. */
function fittingStart(text: string, length: number): string {
  if (text.length <= length) return text;
  const room = text.slice(0, length).replace(/[\uD800-\uDBFF]$/, '');
  const starts = BREAKS.map((pattern) => pattern.exec(room)?.[0] ?? '');
  return starts.find((start) => start.length > length / 3) ?? room;
}

function textsOf(lines: Line[]): string[] {
  const texts: string[] = [];
  let open = '';
  let shown: string[] = [];
  const close = (): void => {
    if (open.trim()) texts.push(open.trim());
    [open, shown] = ['', []];
  };
  for (const { text, lead } of lines) {
    const above = lead ?? [];
    const needed = (): string => [...above.filter((line) => !shown.includes(line)), text].join('\n');
    const isTooLong = open.length + needed().length > PASSAGE_LENGTH;
    if (isTooLong && (lead || open.length > PASSAGE_LENGTH / 3)) close();
    for (let rest = needed(); rest; ) {
      const part = fittingStart(rest, PASSAGE_LENGTH - open.length);
      rest = rest.slice(part.length);
      open += `${part}\n`;
      if (rest) close();
    }
    shown = above;
  }
  close();
  return texts;
}

/** Blocks as passages short enough to rank and quote. Each line is a paragraph, a list item or a table row. */
export function passagesOf(blocks: Block[]): Passage[] {
  return sectionsOf(blocks).flatMap(({ heading: whole, page, lines }) => {
    const heading = whole.slice(0, HEADING_LENGTH).toWellFormed();
    // A heading with nothing under it is text that can still be found.
    return textsOf(lines.length > 0 ? lines : linesIn(whole)).map((text) => ({
      ...(heading && { heading }),
      ...(page && { page }),
      text: text.toWellFormed(),
    }));
  });
}
