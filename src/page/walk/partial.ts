import { readPage, withFences } from '../propose/read';
import { survey } from './survey';

const LISTS_SURVEYED = 5;

/** Says where the page holds more of a list than it has drawn. */
export async function partialLists(): Promise<string[]> {
  const page = await readPage();
  const notes: string[] = [];
  for (const { list, fence } of withFences(page.records, page).slice(0, LISTS_SURVEYED)) {
    const { hasMoreRows, hasMoreColumns, total = list.statedRows ?? 0 } = survey(list, fence);
    const share = `${list.rows.length} of its ${total > list.rows.length ? `${total} ` : ''}rows`;
    if (hasMoreRows) notes.push(`A list is paged or virtual: only ${share} are in this text.`);
    if (hasMoreColumns) notes.push('A list draws only the columns that are in view.');
  }
  return notes;
}
