import { kindOf, serialOf } from '../lexicon/kinds';
import type { Job } from '../walk/walk';
import { idAmong, namesOrderNumber } from './columns';
import { type Field, fieldNamed, type List, LONG_LIST, mergeFields, type Row, sampleOf, textOfField } from './list';
import { matchRow, type Needle, NO_MATCH } from './needle';
import { rawTextReader } from './raw-text';

export const MOST_ORDERS = 20;

export interface Match {
  fields: Field[];
  list: List;
  row: Row;
  strength: number;
}

function numberOf({ fields, list }: Pick<Match, 'fields' | 'list'>): string | undefined {
  return idAmong(fields, list.idColumns)?.replace('#', '');
}

/** Something besides the number, wherever each puts it. */
function sharesValue(a: Match, b: Match): boolean {
  const valuesOf = ({ fields, list }: Match): string[] =>
    fields
      .filter(({ label }) => !list.idColumns.includes(label))
      .flatMap(({ pieces }) => pieces.map(({ text }) => text));
  const values = new Set(valuesOf(a));
  return valuesOf(b).some((text) => text.length > 3 && values.has(text));
}

/** Two readings of one order, such as its row and its open panel, or two of its lines. */
function isSameOrder(a: Match, b: Match): boolean {
  if (!numberOf(a) || numberOf(a) !== numberOf(b)) return false;
  const agreed = a.fields.filter((field) => b.fields.some((other) => textOfField(other) === textOfField(field)));
  if (a.list.isDetail !== b.list.isDetail)
    return [a, b].every(({ list }) => list.isDetail || namesOrderNumber(list.idColumns[0] ?? '')) || sharesValue(a, b);
  return a.list.isDetail || agreed.length >= Math.min(a.fields.length, b.fields.length) / 2;
}

/** Just an id, a name and an email: a person, whose id is an order's number by chance. */
function isPerson({ fields, list }: Match): boolean {
  const kinds = fields.filter(({ label }) => label !== list.idColumns[0]).map((field) => kindOf(textOfField(field)));
  return !list.isDetail && !namesOrderNumber(list.idColumns[0] ?? '') && String(kinds.sort()) === 'email,words';
}

/** Gathers the rows that match a needle, as a walk or a plain reading brings them. */
export class Matches implements Job {
  readonly #found = new Map<string, Match>();
  readonly #rawTextReaders = new WeakMap<List, (row: Row) => string>();
  #hasNew = false;
  /** A grid may have been scrolled past its column of numbers. */
  hasSeenNumbers = false;
  /** Keys are unique within one list. */
  listNumber = 0;
  readonly search: Job['search'];

  constructor(
    readonly needle: Needle,
    readonly stays = false,
  ) {
    // A page's search may miss other spellings of a name, so reading every page is worth more there.
    this.search = {
      terms: needle.terms,
      fromPages: needle.kind === 'code' ? 6 : 25,
      hasMatches: () => this.#found.size > 0,
    };
  }

  mayWantAll(row: Row, list: List): boolean {
    const rawTextOf = this.#rawTextReaders.get(list) ?? rawTextReader(list, this.needle.kind === 'email');
    this.#rawTextReaders.set(list, rawTextOf);
    return this.needle.mayBeIn(rawTextOf(row));
  }

  read(row: Row, place: string, list: List): void {
    this.hasSeenNumbers ||= list.idColumns.length > 0;
    const key = `${this.listNumber} ${place}`;
    const earlier = this.#found.get(key);
    if (!earlier && list.rows.length > 20 && !this.mayWantAll(row, list)) return;
    const fields = earlier
      ? mergeFields([...earlier.fields, ...row.fields().filter(({ label }) => !fieldNamed(earlier.fields, label))])
      : row.fields();
    const strength = matchRow(this.needle, fields, list);
    if (strength === NO_MATCH) return;
    this.#hasNew ||= !earlier && this.#found.size < MOST_ORDERS;
    this.#found.set(key, { fields, list, row, strength });
  }

  /** An order's row and its open panel each say things that the other does not, whichever of them matched. */
  addOtherViews(lists: List[]): void {
    if (this.#found.size === 0 || !lists.some(({ isDetail }) => isDetail)) return;
    const found = [...this.#found.values()];
    for (const [number, list] of lists.entries()) {
      for (const [place, row] of list.rows.slice(0, LONG_LIST).entries()) {
        const view = { fields: row.fields(), list, row };
        const match = found.find(
          (each) => each.list.isDetail !== list.isDetail && isSameOrder(each, { ...view, strength: each.strength }),
        );
        if (match) this.#found.set(`view ${number} ${place}`, { ...view, strength: match.strength });
      }
    }
  }

  isDone(): boolean {
    return (this.needle.kind === 'code' || this.stays) && this.#found.size > 0;
  }

  columnsNeeded(list: List): string[] {
    const sample = sampleOf(list.rows).map((row) => row.fields());
    const valuesOf = (label: string): string[] =>
      sample.map((fields) => textOfField(fieldNamed(fields, label) ?? { label, pieces: [] }));
    return list.columns.filter((label) => this.needle.suits(label, valuesOf(label), list));
  }

  bearing(list: List): number {
    const serials = list.rows
      .flatMap((row) => idAmong(row.fields(), list.idColumns) ?? [])
      .map((id) => Number(serialOf(id, list.serialPlace)));
    const trend = serials.slice(1).reduce((sum, serial, place) => sum + Math.sign(serial - (serials[place] ?? 0)), 0);
    if (this.needle.serial === undefined || Math.abs(trend) < Math.max(3, serials.length * 0.6)) return 0;
    const median = serials.toSorted((a, b) => a - b)[serials.length >> 1] ?? 0;
    return Math.sign(trend * (this.needle.serial - median));
  }

  wantsWholeRows(): boolean {
    const hadNew = this.#hasNew;
    this.#hasNew = false;
    return hadNew && !this.stays;
  }

  /** One for each order, without loose matches where there are exact ones. */
  best(): Match[] {
    const all = [...this.#found.values()];
    const strongest = all.reduce((most, { strength }) => Math.max(most, strength), 0);
    const groups = Map.groupBy(
      all.filter(({ strength }) => strength === strongest),
      (match) => numberOf(match) ?? match.fields.map(textOfField).join(),
    );
    return [...groups.values()].flatMap((same) => {
      const first = same.find(({ list }) => list.isDetail) ?? (same[0] as Match);
      const alike = same.filter((match) => match === first || isSameOrder(first, match));
      // A row may spell in its own way what its open panel says.
      const isNews = ({ label }: Field): boolean => !first.list.isDetail || !fieldNamed(first.fields, label);
      return [
        { ...first, fields: mergeFields([...first.fields, ...alike.flatMap(({ fields }) => fields).filter(isNews)]) },
        ...same.filter((match) => !alike.includes(match) && !(first.list.isDetail && isPerson(match))),
      ];
    });
  }
}
