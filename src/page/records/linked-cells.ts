import { orderLink } from '../recipe/link';
import type { List, Row } from '../recipe/list';
import { fieldNamed } from '../recipe/list';
import { Cells } from './cells';
import { publicValue, titleOf } from './order';

export interface LinkedRow {
  title: string;
  link?: string;
}

/** Also keeps each row's link to its order. */
export class LinkedCells extends Cells {
  readonly #byCell = new Map<string, LinkedRow>();
  #idLabel: string | undefined;

  override read(...[row, key, list, ...rest]: Parameters<Cells['read']>): void {
    super.read(row, key, list, ...rest);
    this.#keep(row, list);
  }

  #keep(row: Row, list: List): void {
    this.#idLabel ??= list.idColumns[0];
    const field = fieldNamed(row.fields(), this.#idLabel);
    if (!field) return;
    const title = titleOf([field], list, '');
    this.#byCell.set(publicValue(field, list), { title, link: orderLink(row, title) });
  }

  linksOf({ columns, rows }: { columns: string[]; rows: string[][] }): LinkedRow[] {
    const place = columns.indexOf(this.#idLabel ?? '');
    return rows.flatMap((cells) => this.#byCell.get(cells[place] ?? '') ?? []);
  }
}
