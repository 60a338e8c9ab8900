import type { Passage } from '../store/documents/database';
import type { Contents, Progress } from './blocks';
import { passagesOf } from './passages';
import { readText } from './text';

type Reader = (file: File, progress?: Progress) => Promise<Contents>;

const FILE_LIMIT_MB = 50;

const decode = async (file: File): Promise<string> => (await import('./decode')).decode(await file.arrayBuffer());

const text: Reader = async (file) => ({ blocks: readText(await decode(file)) });
const markdown: Reader = async (file) => (await import('./markdown')).readMarkdown(await decode(file));
const html: Reader = async (file) => (await import('./html')).readHtml(await decode(file));
const csv: Reader = async (file) => ({ blocks: (await import('./csv')).readCsv(await decode(file)) });
const docx: Reader = async (file) => (await import('./docx/body')).readDocx(await file.arrayBuffer());
const pdf: Reader = async (file, progress) => (await import('./pdf/open')).readPdf(await file.arrayBuffer(), progress);

const READERS = new Map(
  Object.entries({ txt: text, md: markdown, markdown, html, htm: html, csv, tsv: csv, docx, pdf }),
);

/** A file's passages, and notes on what they lack. An error's message says, to the user, why there are none. */
export async function readFile(file: File, progress?: Progress): Promise<{ passages: Passage[]; notes: string[] }> {
  const read = READERS.get(/\.([^.]+)$/.exec(file.name.toLowerCase())?.[1] ?? 'txt');
  if (!read)
    throw new Error('Tabclerk cannot read this kind of file. Save it as Markdown, text, HTML, PDF, DOCX or CSV.');
  if (file.size > FILE_LIMIT_MB * 2 ** 20)
    throw new Error(`It is over the limit of ${FILE_LIMIT_MB} MB. Split it into smaller files.`);
  if (file.size === 0) throw new Error('It is empty.');

  const { blocks, notes = [] } = await read(file, progress);
  const passages = passagesOf(blocks);
  if (passages.length === 0) throw new Error(['It has no text.', ...notes].join(' '));
  return { passages, notes };
}
