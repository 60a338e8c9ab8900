import { AnnotationType, type PDFDocumentProxy, type PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import type { Contents, Progress } from '../blocks';
import { annotate } from './annotations';
import { blocksOf, type Page } from './assemble';
import { drawingOf, type Layers } from './drawing';
import { gridOf } from './grid';
import { seenIn } from './hidden';
import { withoutOverprints } from './overprints';
import { sheetOf } from './runs';
import type { Bounds } from './shapes';
import { markStruck } from './struck';
import { idsIn, piecesOf } from './tags';

const DOUBTS = {
  scan: 'Scanned or blank, so not searchable',
  picture: 'Mostly a picture, which is not read',
  damaged: 'Could not be read, so left out',
  hidden: 'Hidden text was left out',
  characters: 'Some characters have no text behind them, and are stored as �',
  table: 'A table or form has cells that may be out of place',
  clause: 'A sentence may be split between a table or form and the text beside it',
};
type Doubt = keyof typeof DOUBTS;

interface Metadata {
  info: { IsXFAPresent?: boolean };
  hasStructTree: boolean;
}

/** A scan often carries a stamp or a page number as real text. */
const SCAN_CHARACTERS = 40;
const SPARSE_CHARACTERS = 400;
const LARGE_PICTURE = 0.3;
/** pdf.js's worker goes on with the next pages while one is laid out. */
const PAGES_AT_ONCE = 4;
const PAGES_LISTED = 10;

const areaOf = ([left = 0, bottom = 0, right = 0, top = 0]: number[]): number => (right - left) * (top - bottom);

async function readPage(
  page: PDFPageProxy,
  layers: Layers,
  isTagged: boolean,
  isAnnotated: Promise<boolean>,
): Promise<{ parts: Page; doubts: Set<Doubt> }> {
  const [drawing, tags, annotations] = await Promise.all([
    drawingOf(page, layers),
    isTagged ? page.getStructTree().catch(() => null) : null,
    isAnnotated.then((has) => (has ? page.getAnnotations() : undefined)),
  ]);
  const { seen, hasHidden } = seenIn(drawing, page.view as Bounds);
  const sheet = sheetOf(withoutOverprints(seen));
  const doubts = new Set<Doubt>(hasHidden ? ['hidden'] : []);
  const rules = drawing.rules.map(sheet.place);
  markStruck(sheet, rules);
  if (annotations) annotate(sheet, annotations, new Set(tags ? idsIn(tags) : []));

  const parts: Page = [];
  let text = '';
  for (const piece of piecesOf(sheet, tags)) {
    if ('text' in piece) {
      parts.push(piece);
      text += piece.text;
      continue;
    }
    const { grid, isUnsure } = gridOf(piece, rules);
    if (isUnsure) doubts.add('table');
    if (piece.splitsClause) doubts.add('clause');
    parts.push({ grid, headerRows: piece.headerRows });
    for (const cell of grid.flat()) text += cell?.text ?? '';
  }

  const pictures = text.length < SPARSE_CHARACTERS ? drawing.shapes.filter(({ isPicture }) => isPicture) : [];
  const covered = pictures.reduce((sum, { bounds }) => sum + areaOf(bounds), 0) / areaOf(page.view);
  if (text.length < SCAN_CHARACTERS && (pictures.length > 0 || !(text || hasHidden))) doubts.add('scan');
  else if (covered > LARGE_PICTURE) doubts.add('picture');
  if (text.includes('\ufffd')) doubts.add('characters');
  page.cleanup();
  return { parts, doubts };
}

/** Asking every page for its annotations would read the text under each link a second time. */
async function annotatedPages(pdf: PDFDocumentProxy): Promise<Set<number>> {
  const types = new Set([AnnotationType.WIDGET, AnnotationType.FREETEXT, AnnotationType.STRIKEOUT]);
  try {
    const found = (await pdf.getAnnotationsByType(types, new Set())) as { pageIndex: number }[] | null;
    return new Set(found?.map(({ pageIndex }) => pageIndex));
  } catch {
    // One damaged page fails the search, and must not cost the others.
    return new Set(Array(pdf.numPages).keys());
  }
}

function listed(numbers: number[]): string {
  const more = numbers.length > PAGES_LISTED ? ` and ${numbers.length - PAGES_LISTED} more` : '';
  return `${numbers.length > 1 ? 'pages' : 'page'} ${numbers.slice(0, PAGES_LISTED).join(', ')}${more}`;
}

/** `copy` is the same file in another worker, which takes its share of the pages once it has started. */
export async function readPages(
  pdf: PDFDocumentProxy,
  copy?: Promise<PDFDocumentProxy>,
  progress?: Progress,
): Promise<Contents> {
  const { info, hasStructTree } = (await pdf.getMetadata()) as unknown as Metadata;
  const layers = await pdf.getOptionalContentConfig();
  const annotated = annotatedPages(pdf);
  const pages: { parts: Page; doubts: Set<Doubt> }[] = [];
  const unread = Array(pdf.numPages).keys();
  let done = 0;
  async function work(source: PDFDocumentProxy): Promise<void> {
    for (const index of unread) {
      const isAnnotated = annotated.then((indexes) => indexes.has(index));
      pages[index] = await source
        .getPage(index + 1)
        .then((page) => readPage(page, layers, hasStructTree, isAnnotated))
        .catch(() => ({ parts: [], doubts: new Set<Doubt>(['damaged']) }));
      progress?.(++done, pdf.numPages);
    }
  }
  const sources = copy ? [pdf, copy] : [pdf];
  await Promise.all(sources.flatMap((source) => Array.from({ length: PAGES_AT_ONCE }, async () => work(await source))));

  if (pages.every(({ doubts }) => doubts.has('scan'))) {
    throw new Error('It is a scanned PDF, with pictures of text only. Run it through text recognition (OCR) first.');
  }
  const notes = Object.entries(DOUBTS).flatMap(([doubt, note]) => {
    const numbers = pages.flatMap(({ doubts }, index) => (doubts.has(doubt as Doubt) ? index + 1 : []));
    return numbers.length > 0 ? `${note}: ${listed(numbers)}.` : [];
  });
  if (info.IsXFAPresent && (await annotated).size === 0) notes.push('Its form is of a kind (XFA) that cannot be read.');
  return { blocks: blocksOf(pages.map(({ parts }) => parts)), notes };
}
