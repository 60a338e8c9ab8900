import { pageLists } from '../records/page-lists';
import { survey } from '../walk/whole-list';

const LISTS_SURVEYED = 5;

/** Says where the page holds more of a list than it has drawn. */
export function partialLists(): string[] {
  const notes: string[] = [];
  for (const { list, fence } of pageLists().slice(0, LISTS_SURVEYED)) {
    const { hasMoreRows, hasMoreColumns, total = list.statedRows ?? 0 } = survey(list, fence);
    const share = `${list.rows.length} of its ${total > list.rows.length ? `${total} ` : ''}rows`;
    if (hasMoreRows) notes.push(`A list is paged or virtual: only ${share} are in this text.`);
    if (hasMoreColumns) notes.push('A list draws only the columns that are in view.');
  }
  return notes;
}
