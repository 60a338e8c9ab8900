import { PASSAGE_LIMIT } from '../../../store/documents/library';
import { PASSAGE_LENGTH, type Passage, passagesOf, type Section, sectionsOf } from '../../../store/documents/passages';

export interface Contents {
  sections: Section[];
  /** What was left out, if anything. */
  warning?: string;
}

const FILE_LIMIT_MB = 50;

const decode = async (file: File): Promise<string> =>
  (await import('../../../formats/decode')).decode(await file.arrayBuffer());
const fromHtml = async (html: string): Promise<Contents> => ({ sections: (await import('./html')).readHtml(html) });

const readText = async (file: File): Promise<Contents> => ({ sections: sectionsOf(await decode(file)) });
const readHtml = async (file: File): Promise<Contents> => fromHtml(await decode(file));
const readPdf = async (file: File): Promise<Contents> => (await import('./pdf')).readPdf(await file.arrayBuffer());
const readCsv = async (file: File): Promise<Contents> => ({
  sections: (await import('./csv')).readCsv(await decode(file)),
});
const readMarkdown = async (file: File): Promise<Contents> =>
  fromHtml(await (await import('marked')).parse(await decode(file)));

async function readDocx(file: File): Promise<Contents> {
  const { default: mammoth } = await import('mammoth');
  const options = {
    convertImage: mammoth.images.imgElement(async () => ({ src: '' })),
    styleMap: ["p[style-name='Title'] => h1"],
  };
  const { value } = await mammoth.convertToHtml({ arrayBuffer: await file.arrayBuffer() }, options).catch(() => {
    throw new Error('It is damaged, locked with a password, or not a Word document. Save a new copy as .docx.');
  });
  return fromHtml(value);
}

const READERS = new Map([
  ['.md', readMarkdown],
  ['.markdown', readMarkdown],
  ['.txt', readText],
  ['.html', readHtml],
  ['.htm', readHtml],
  ['.pdf', readPdf],
  ['.docx', readDocx],
  ['.csv', readCsv],
  ['.tsv', readCsv],
]);

/** A file's passages. An error's message says, to the user, why there are none. */
export async function readFile(file: File): Promise<{ passages: Passage[]; warning?: string }> {
  const read = READERS.get(/\.[^.]+$/.exec(file.name.toLowerCase())?.[0] ?? '.txt');
  if (!read)
    throw new Error('Tabclerk cannot read this kind of file. Save it as Markdown, text, HTML, PDF, DOCX or CSV.');
  if (file.size > FILE_LIMIT_MB * 2 ** 20)
    throw new Error(`It is over the limit of ${FILE_LIMIT_MB} MB. Split it into smaller files.`);
  if (file.size === 0) throw new Error('It is empty.');

  const { sections, warning } = await read(file);
  const length = sections.reduce((sum, { text }) => sum + text.length, 0);
  const passages = length > PASSAGE_LIMIT * PASSAGE_LENGTH ? undefined : passagesOf(sections);
  if (!passages || passages.length > PASSAGE_LIMIT) {
    throw new Error(
      `It has more than the ${PASSAGE_LIMIT.toLocaleString('en')} passages that documents can hold in all.`,
    );
  }
  if (passages.length === 0) throw new Error('It has no text.');
  return { passages, warning };
}
