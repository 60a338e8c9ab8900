import { isUnnamed } from '../records/header';
import { fieldNamed, type List, type Row } from '../records/list';
import type { Walk } from './walk';

const fills =
  (label: string) =>
  (row: Row): boolean =>
    fieldNamed(row.fields(), label) !== undefined;

/** Cells may be filled a frame after their rows are placed. This tells that they have been, going by the list at rest. */
export function wholenessTest({ job, list }: Walk): (now: List, before: List) => boolean {
  // A column of check boxes has neither a name nor any text.
  const needed = job.columnsNeeded(list).filter((label) => !isUnnamed(label) || list.rows.some(fills(label)));
  const withBlanks = new Set(needed.filter((label) => !list.rows.every(fills(label))));
  return ({ rows }, before) => {
    const known = new Set(before.rows.map(({ index }) => index));
    const fresh = rows.filter(({ index }) => index && !known.has(index));
    return needed.every((label) => rows.every(fills(label)) || (withBlanks.has(label) && fresh.some(fills(label))));
  };
}
