import { type Doubt, doubt } from '../check/doubts';
import { serialOf } from '../lexicon/kinds';
import { idAmong, idOf, idsOfRows, namesOrderNumber, namesOtherNumber } from '../recipe/ids';
import {
  type Field,
  fieldNamed,
  type List,
  LONG_LIST,
  mergeFields,
  type Row,
  sampleOf,
  textOfField,
} from '../recipe/list';
import { rowNameOf } from '../walk/rows';
import type { Job, Proof } from '../walk/walk';
import { matchRow, type Needle, NO_MATCH, needleFor } from './needle';
import { rawTextReader } from './raw-text';

export const MOST_ORDERS = 20;
/** So few rows are as quickly read as ruled out. */
const FEW_ROWS = 3;
const LONGEST_CHANCE_MATCH = 3;
const PAGES_WORTH_SEARCHING_A_CODE = 4;
const PAGES_WORTH_SEARCHING_OTHERWISE = 25;
const FEWEST_STEPS_IN_A_TREND = 3;
const SHARE_IN_A_TREND = 0.6;

export interface Match {
  fields: Field[];
  list: List;
  row: Row;
  strength: number;
  /** The list, and the search or paging, that brought it. */
  source: string;
}

const numberOf = ({ fields, list }: Match): string | undefined => idAmong(fields, list.idColumns)?.replace('#', '');

/** Two readings of one order, such as its row and its open panel. Two rows of one list never are. */
function isSameOrder(a: Match, b: Match): boolean {
  if (a.source === b.source || numberOf(a) !== numberOf(b)) return false;
  const valuesOf = ({ fields, list }: Match): string[] =>
    fields.flatMap(({ label, pieces }) => (list.idColumns.includes(label) ? [] : pieces.map(({ text }) => text)));
  const [own, others] = [new Set(valuesOf(a)), new Set(valuesOf(b))];
  const shared = [...own].filter((text) => others.has(text));
  if (!a.list.order && !b.list.order) return shared.length >= Math.min(own.size, others.size) / 2;
  return (
    [a, b].every(({ list }) => list.order || namesOrderNumber(list.idColumns[0] ?? '')) ||
    shared.some(({ length }) => length > LONGEST_CHANCE_MATCH)
  );
}

/** What separates a code's parts, and whether it is all digits, with or without a leading zero. */
const spellingOf = (term: string): string =>
  /^\d+$/.test(term) ? (term.startsWith('0') ? '0' : '9') : term.replace(/[\p{L}\d]+/gu, 'x');

/** A row on screen, and its value in one column as a search for such a value would spell it. */
function proofBy(label: string, list: List, needle: Needle): Proof {
  const valueIn = (row: Row): string | undefined => {
    const field = fieldNamed(row.fields(), label);
    return list.idColumns.includes(label) ? idOf(field) : field?.pieces.find(({ text }) => /[\d@]/.test(text))?.text;
  };
  const row = sampleOf(list.rows).find(valueIn);
  const value = row && valueIn(row);
  const sought = needle.terms(list).map(spellingOf);
  // Finding "CMD-2026-7" says nothing of a search for "CMD 2026 8".
  const terms = (value ? needleFor(value).terms(list).toReversed() : []).filter(
    (term) => needle.kind === 'email' || sought.includes(spellingOf(term)),
  );
  // A search that wants the whole of "2026-1042" would miss "2025-1042".
  return { name: rowNameOf(row, list), terms: /\d\D+\d/.test(value ?? '') ? terms.slice(0, 1) : terms };
}

/** Gathers the rows that match a needle, as a walk or a plain reading brings them. */
export class Matches implements Job {
  readonly #found = new Map<string, Match>();
  readonly #rawTextReaders = new WeakMap<List, (row: Row) => string>();
  #hasNew = false;
  /** A grid may have been scrolled past its column of numbers. */
  hasSeenNumbers = false;
  /** Some list has values of the kind that is sought. */
  hasSeenKind = false;
  /** It stands in a column that was not taken for the orders' numbers. */
  nearMiss: Doubt | undefined;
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
      proofs: (list) =>
        needle.kind === 'name' ? [] : this.columnsNeeded(list).map((label) => proofBy(label, list, needle)),
      fromPages: needle.kind === 'code' ? PAGES_WORTH_SEARCHING_A_CODE : PAGES_WORTH_SEARCHING_OTHERWISE,
      hasMatches: () => this.#found.size > 0,
    };
  }

  mayWantAll(row: Row, list: List): boolean {
    let rawTextOf = this.#rawTextReaders.get(list);
    if (!rawTextOf) {
      rawTextOf = rawTextReader(list, this.needle.kind === 'email');
      this.#rawTextReaders.set(list, rawTextOf);
      this.hasSeenKind ||= this.needle.isOfKindIn(list);
    }
    return this.needle.mayBeIn(rawTextOf(row));
  }

  read(row: Row, place: string, list: List, _page?: number, source = ''): void {
    this.hasSeenNumbers ||= list.idColumns.length > 0;
    const key = `${this.listNumber} ${place}`;
    const earlier = this.#found.get(key);
    if (list.order) this.hasSeenKind = true;
    else if (!this.mayWantAll(row, list) && !earlier && list.rows.length > FEW_ROWS) return;
    const fields = earlier
      ? mergeFields([...earlier.fields, ...row.fields().filter(({ label }) => !fieldNamed(earlier.fields, label))])
      : row.fields();
    const strength = matchRow(this.needle, fields, list);
    if (strength === NO_MATCH) return void this.#noteNearMiss(fields, row, list);
    this.#hasNew ||= !earlier && this.#found.size < MOST_ORDERS;
    this.#found.set(key, { fields, list, row, strength, source: `${this.listNumber} ${source}` });
  }

  #noteNearMiss(fields: Field[], row: Row, { order, idColumns }: List): void {
    if (this.nearMiss || order || this.needle.kind !== 'code' || namesOrderNumber(idColumns[0] ?? '')) return;
    const isWhole = ({ text }: { text: string }): boolean => !text.includes(' ') && this.needle.isIn(text);
    const field = fields.find(({ label, pieces }) => pieces.some(isWhole) && !namesOtherNumber(label));
    if (field) this.nearMiss = { ...doubt('inOtherColumn', textOfField(field), field.label), near: row.boxes[0] };
  }

  /** An order's row and its open panel each say things that the other does not, whichever of them matched. */
  addOtherViews(lists: List[]): void {
    if (this.#found.size === 0 || !lists.some(({ order }) => order)) return;
    const found = [...this.#found.values()];
    for (const [number, list] of lists.entries()) {
      for (const [place, row] of list.rows.slice(0, LONG_LIST).entries()) {
        const view = { fields: row.fields(), list, row, source: `view ${number}`, strength: 0 };
        const match = found.find((each) => !each.list.order !== !list.order && isSameOrder(each, view));
        if (match) this.#found.set(`view ${number} ${place}`, { ...view, strength: match.strength });
      }
    }
  }

  isDone(): boolean {
    return (this.needle.kind === 'code' || this.stays) && this.#found.size > 0;
  }

  columnsNeeded(list: List): string[] {
    const sample = sampleOf(list.rows).map((row) => row.fields());
    const valuesOf = (label: string): string[] => sample.map((fields) => textOfField(fieldNamed(fields, label)));
    return list.columns.filter((label) => this.needle.suits(label, valuesOf(label), list));
  }

  bearing(list: List): number {
    const serials = idsOfRows(list.rows, list.idColumns).map((id) => Number(serialOf(id, list.serialPlace)));
    const trend = serials.slice(1).reduce((sum, serial, place) => sum + Math.sign(serial - (serials[place] ?? 0)), 0);
    if (
      this.needle.serial === undefined ||
      Math.abs(trend) < Math.max(FEWEST_STEPS_IN_A_TREND, serials.length * SHARE_IN_A_TREND)
    )
      return 0;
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
      const first = same.find(({ list }) => list.order) ?? (same[0] as Match);
      const kept = same.filter(({ source }) => source === first.source);
      const views = same.filter((match) => kept.some((each) => isSameOrder(each, match)));
      // A row may spell in its own way what its open panel says.
      const own = first.list.order?.facts() ?? first.fields;
      const added = views
        .flatMap(({ fields, list }) => (list.order || kept.length > 1 ? [] : fields))
        .filter(({ label }) => !fieldNamed(own, label));
      const others = same.filter((match) => match !== first && !views.includes(match));
      return [
        { ...first, fields: mergeFields([...own, ...added]) },
        ...others.map((match) => ({ ...match, fields: match.list.order?.facts() ?? match.fields })),
      ];
    });
  }
}
