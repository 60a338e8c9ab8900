import type { Block, Table } from '../blocks';
import { type Grid, tableOf } from '../table';
import { hyphenResolver } from './hyphens';
import { BULLET, MARKER, type Paragraph } from './paragraphs';

export type Page = (Paragraph | { grid: Grid; headerRows?: number })[];

const HEADING_SCALE = 1.15;
const HEADING_LENGTH = 120;
/** The most paragraphs that a page's foot and the next page's head are taken to have. */
const FURNITURE = 4;

function blockOf({ text, size, role }: Paragraph, bodySize: number): Block {
  // A figure in display type belongs with the words under it.
  const scale = /\p{L}{2}/u.test(text) ? HEADING_SCALE : 2;
  const isLarge = size > bodySize * scale && !/[.,;]$| \| /.test(text);
  if ((role === 'heading' || isLarge) && text.length <= HEADING_LENGTH) return { kind: 'heading', text };
  // A browser draws its bullets as shapes.
  const isItem = BULLET.test(text) || (role === 'item' && !MARKER.test(text));
  return isItem ? { kind: 'item', marker: '-', text: text.replace(BULLET, '') } : { kind: 'paragraph', text };
}

/** The size that only a quarter of the text exceeds, since small print may outweigh the body. */
function bodySizeOf(paragraphs: Paragraph[]): number {
  let rest = paragraphs.reduce((sum, { text }) => sum + text.length, 0) / 4;
  const largestFirst = paragraphs.toSorted((a, b) => b.size - a.size);
  const longEnough = largestFirst.find(({ text }) => {
    rest -= text.length;
    return rest < 0;
  });
  return longEnough?.size ?? 0;
}

const widthOf = ({ names, rows }: Table): number => Math.max(names?.length ?? 0, ...rows.map((row) => row.length));

/** A table that runs on from the page before keeps its names. */
function carryNames(blocks: Block[]): void {
  for (const [index, block] of blocks.entries()) {
    if (block.kind !== 'table' || block.names) continue;
    const before = blocks
      .slice(Math.max(0, index - FURNITURE - 1), index)
      .findLast((other) => other.kind !== 'paragraph' || other.text.length > HEADING_LENGTH);
    const runsOn =
      before?.kind === 'table' && before.page === (block.page ?? 0) - 1 && widthOf(before) === widthOf(block);
    if (runsOn && before.names?.join() !== block.rows[0]?.join()) block.names = before.names;
  }
}

/** What takes the whole document to tell: which sizes are headings, which hyphens are spelling, which tables go on. */
export function blocksOf(pages: Page[]): Block[] {
  const texts = pages
    .flat()
    .flatMap((part) => ('text' in part ? part : part.grid.flat().flatMap((cell) => cell ?? [])));
  const resolve = hyphenResolver(texts.map(({ text }) => text));
  for (const holder of texts) holder.text = resolve(holder.text);
  const bodySize = bodySizeOf(pages.flat().filter((part) => 'text' in part));
  const blocks = pages.flatMap((parts, index) =>
    parts
      .flatMap((part) => ('text' in part ? blockOf(part, bodySize) : tableOf(part.grid, part.headerRows)))
      .map((block) => ({ ...block, page: index + 1 })),
  );
  carryNames(blocks);
  return blocks;
}
