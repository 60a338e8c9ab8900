// The legacy build, since the other needs a newer browser than the extension does.
import { GlobalWorkerOptions, getDocument, OPS, type PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import workerUrl from 'pdfjs-dist/legacy/build/pdf.worker.min.mjs?url';
import type { Section } from '../../../store/documents/passages';
import type { Contents } from './read';

GlobalWorkerOptions.workerSrc = workerUrl;

const CHARACTER_MAPS = import.meta.glob<string>('/node_modules/pdfjs-dist/cmaps/*.bcmap', {
  query: '?url&no-inline',
  import: 'default',
  eager: true,
  exhaustive: true,
});

/** Chinese, Japanese and Korean files may name a standard character map instead of holding one. */
class BundledMaps {
  async fetch({ filename }: { filename: string }): Promise<Uint8Array> {
    const url = CHARACTER_MAPS[`/node_modules/pdfjs-dist/cmaps/${filename}`];
    if (!url) throw new Error(`${filename} is not bundled.`);
    return new Uint8Array(await (await fetch(url)).arrayBuffer());
  }
}

interface Line {
  text: string;
  y: number;
  height: number;
  width: number;
}

const PARAGRAPH_GAP = 1.7;
const FULL_LINE = 0.75;
/** A scan often carries a stamp or a page number as real text. */
const SCAN_CHARACTERS = 40;

async function linesOf(page: PDFPageProxy): Promise<Line[]> {
  const lines: Line[] = [];
  let open: Line | undefined;
  for (const item of (await page.getTextContent()).items) {
    if (!('str' in item)) continue;
    if (!open && item.str.trim()) {
      open = { text: '', y: item.transform[5], height: item.height, width: 0 };
      lines.push(open);
    }
    if (open) Object.assign(open, { text: open.text + item.str, width: open.width + item.width });
    if (item.hasEOL) open = undefined;
  }
  return lines;
}

/** Joins the lines that the page's width broke, so that a paragraph is quoted whole. */
function paragraphsOf(lines: Line[]): string {
  const widest = lines.reduce((most, { width }) => Math.max(most, width), 0);
  const parts = lines.map(({ text, y, height, width }, index) => {
    const next = lines[index + 1];
    const isWrapped = next && width > widest * FULL_LINE && y - next.y < height * PARAGRAPH_GAP;
    if (!isWrapped || /^(?:[•–-]|\d+[.)]) /.test(next.text)) return `${text}\n`;
    if (/\p{Ll}[-‐\u00ad]$/u.test(text) && /^\p{Ll}/u.test(next.text)) return text.slice(0, -1);
    return /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}-]$/u.test(text) ? text : `${text} `;
  });
  return parts.join('');
}

export async function readPdf(data: ArrayBuffer): Promise<Contents> {
  const task = getDocument({ data, BinaryDataFactory: BundledMaps, isEvalSupported: false, verbosity: 0 });
  const sections: Section[] = [];
  const scans: number[] = [];
  try {
    const pdf = await task.promise;
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const text = paragraphsOf(await linesOf(page));
      sections.push({ page: number, text });
      if (text.length < SCAN_CHARACTERS && (!text || (await hasPicture(page)))) scans.push(number);
      page.cleanup();
    }
  } catch (error) {
    const isLocked = error instanceof Error && error.name === 'PasswordException';
    throw new Error(
      isLocked ? 'It is locked with a password. Save a copy without one.' : 'It is damaged, or not a PDF.',
    );
  } finally {
    await task.destroy();
  }

  if (scans.length === sections.length) {
    throw new Error('It is a scanned PDF, with pictures of text only. Run it through text recognition (OCR) first.');
  }
  const listed = scans.slice(0, 10).join(', ') + (scans.length > 10 ? ` and ${scans.length - 10} more` : '');
  const warning = `Scanned or blank, so not searchable: ${scans.length > 1 ? 'pages' : 'page'} ${listed}.`;
  return { sections, ...(scans.length > 0 && { warning }) };
}

async function hasPicture(page: PDFPageProxy): Promise<boolean> {
  const pictures = [OPS.paintImageXObject, OPS.paintImageMaskXObject, OPS.paintInlineImageXObject];
  return (await page.getOperatorList()).fnArray.some((operation) => pictures.includes(operation));
}
