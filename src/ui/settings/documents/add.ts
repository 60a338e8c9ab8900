import { messageOf } from '../../../agent/text';
import { addDocuments, type NewDocument } from '../../../store/documents/library';
import { readFile } from './read';

export interface Report {
  added: number;
  /** Files that were not added, or not wholly, and why. */
  problems: { name: string; message: string }[];
  replaced: string[];
}

/** Each save rewrites much of the index, so small files are saved together. */
const BATCH_PASSAGES = 4000;

/** Adds every file that can be read. One that cannot never stops the others. */
export async function addFiles(files: File[], progress: (text: string) => void): Promise<Report> {
  const report: Report = { added: 0, problems: [], replaced: [] };
  let batch: NewDocument[] = [];
  let size = 0;

  async function save(): Promise<void> {
    if (batch.length === 0) return;
    progress('Indexing…');
    try {
      report.replaced.push(...(await addDocuments(batch)));
      report.added += batch.length;
    } catch (error) {
      report.problems.push(...batch.map(({ name }) => ({ name, message: messageOf(error) })));
    }
    [batch, size] = [[], 0];
  }

  const names = new Set<string>();
  for (const [index, file] of files.entries()) {
    const { name } = file;
    progress(`Reading ${name}${files.length > 1 ? ` (${index + 1} of ${files.length})` : ''}…`);
    try {
      if (names.has(name)) throw new Error('Another of these files has the same name. Rename this one.');
      names.add(name);
      const { passages, warning } = await readFile(file);
      if (warning) report.problems.push({ name, message: warning });
      batch.push({ name, passages });
      size += passages.length;
    } catch (error) {
      report.problems.push({ name, message: messageOf(error) });
    }
    if (size >= BATCH_PASSAGES) await save();
  }
  await save();
  return report;
}
