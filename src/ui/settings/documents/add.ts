import { readFile } from '../../../formats/read';
import { messageOf } from '../../../shared/text';
import { addDocuments, type NewDocument, PASSAGE_LIMIT } from '../../../store/documents/library';

export interface Report {
  added: number;
  /** Files that were not added, and why. */
  problems: string[];
  /** The parts of added files that were left out, or may be read wrongly. */
  notes: string[];
  replaced: string[];
}

export interface Step {
  text: string;
  page?: number;
  pages?: number;
}

/** Each save rewrites much of the index, so small files are saved together. */
const BATCH_PASSAGES = 4000;
const PROGRESS_STEPS = 50;

/** Adds every file that can be read. One that cannot never stops the others. */
export async function addFiles(files: File[], progress: (step: Step) => void): Promise<Report> {
  const report: Report = { added: 0, problems: [], notes: [], replaced: [] };
  let batch: NewDocument[] = [];
  let size = 0;

  async function save(): Promise<void> {
    if (batch.length === 0) return;
    progress({ text: 'Indexing…' });
    try {
      report.replaced.push(...(await addDocuments(batch)));
      report.added += batch.length;
    } catch (error) {
      report.problems.push(...batch.map(({ name }) => `${name}: ${messageOf(error)}`));
    }
    [batch, size] = [[], 0];
  }

  const names = new Set<string>();
  for (const [index, file] of files.entries()) {
    const { name } = file;
    const text = `Reading ${name}${files.length > 1 ? ` (${index + 1} of ${files.length})` : ''}…`;
    progress({ text });
    try {
      if (names.has(name)) throw new Error('Another of these files has the same name. Rename this one.');
      names.add(name);
      const { passages, notes } = await readFile(file, (page, pages) => {
        if (page % Math.ceil(pages / PROGRESS_STEPS) === 0) progress({ text, page, pages });
      });
      if (passages.length > PASSAGE_LIMIT) {
        throw new Error(
          `It has more than the ${PASSAGE_LIMIT.toLocaleString('en')} passages that documents can hold in all.`,
        );
      }
      report.notes.push(...notes.map((note) => `${name}: ${note}`));
      batch.push({ name, passages });
      size += passages.length;
    } catch (error) {
      report.problems.push(`${name}: ${messageOf(error)}`);
    }
    if (size >= BATCH_PASSAGES) await save();
  }
  await save();
  return report;
}
