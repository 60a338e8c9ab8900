import { isRecord } from '../../shared/outside-schema';
import type { Labelled } from '../tool';
import { inWords, kindUnder, personalKindUnder } from './labels';

const PART_OF_NAME = /^(first|last|middle|given|family)$/i;
/** Keys that leave it to their parent to say what they hold. */
const GENERAL = /^(value|text|full|display|formatted|primary)$/i;
const PRODUCT = /product|line ?item|variant/i;
const REGION = /^(state|province|region)\b/i;
const COLUMNS = /^(columns?|cols|headers?|fields)$/i;

/** The label that a key stands for, given the key above it. */
function labelOf(key: string, parent: string, value: unknown): string {
  if (PART_OF_NAME.test(key) && /^\p{L}[^\d/]*$/u.test(String(value))) return 'Name';
  if (key === 'name' && PRODUCT.test(inWords(parent))) return 'Product';
  const [own, above] = [kindUnder(key), personalKindUnder(parent)];
  if (own === 'OTHER') return above === 'PHONE' && /number/i.test(key) ? parent : key;
  if (own) return key;
  if (GENERAL.test(key) || above === 'PHONE' || (above === 'ADDRESS' && !REGION.test(inWords(key)))) return parent;
  return key;
}

/** A column, or a field beside its `value`, may be given as an object. */
function nameOf(item: unknown): string {
  const name = isRecord(item) ? (item.label ?? item.title ?? item.name ?? item.key) : item;
  return typeof name === 'string' ? name : '';
}

const isGrid = (value: unknown): value is unknown[][] => Array.isArray(value) && value.every(Array.isArray);

function inGrid(rows: unknown[][], parent: string, named: unknown[] | undefined): Labelled[] {
  // A sheet has its header in its first row, where a list of pairs has a label in each.
  const [first = []] = rows;
  const isHeaded =
    !named &&
    first.length > 1 &&
    rows.length > 1 &&
    (first.length > 2 || first.every((cell) => kindUnder(nameOf(cell))));
  const columns = (isHeaded ? first : named)?.map(nameOf);
  return rows
    .slice(Number(isHeaded))
    .flatMap((row) =>
      row.flatMap((cell, place) =>
        labelledInData(cell, columns?.[place] ?? (row.length === 2 && place === 1 ? nameOf(row[0]) : parent)),
      ),
    );
}

function inRecord(record: Record<string, unknown>, parent: string): Labelled[] {
  const fields = Object.entries(record);
  const [columnsKey, columns] = fields.find(([key, value]) => COLUMNS.test(key) && Array.isArray(value)) ?? [];
  const hasRows = columnsKey !== undefined && fields.some(([key, value]) => key !== columnsKey && isGrid(value));
  const fieldName = 'value' in record && personalKindUnder(nameOf(record)) ? nameOf(record) : undefined;
  return fields.flatMap(([key, value]) => {
    if ((hasRows && key === columnsKey) || (fieldName && value === fieldName)) return [];
    if (hasRows && isGrid(value)) return inGrid(value, key, columns as unknown[]);
    return labelledInData(value, key === 'value' && fieldName ? fieldName : labelOf(key, parent, value));
  });
}

/** Every text in parsed JSON, under the label that its keys or its column give it. */
export function labelledInData(data: unknown, label = ''): Labelled[] {
  if (typeof data === 'string') return [{ label, value: data }];
  if (isGrid(data)) return inGrid(data, label, undefined);
  if (Array.isArray(data)) return data.flatMap((item) => labelledInData(item, label));
  return isRecord(data) ? inRecord(data, label) : [];
}
