import type { Card } from '../../shared/card';
import type { Labelled } from '../tool';
import { labelledInData } from './data';
import { splitJson } from './json';
import { labelledInPage } from './page-text';

/** The values in a result's text, each under its label. Any string in its JSON may be a page's text, or JSON again. */
export function labelledIn(text: string): Labelled[] {
  const { values, rest } = splitJson(text);
  const inData = values.flatMap((data) => labelledInData(data));
  return [...inData, ...inData.flatMap(({ value }) => labelledIn(value)), ...labelledInPage(rest)];
}

function inTable({ columns, rows }: { columns: string[]; rows: string[][] }): Labelled[] {
  return rows.flatMap((row) => row.map((value, place) => ({ label: columns[place] ?? '', value })));
}

/** A card keeps line breaks and columns that its result may have lost. */
export function labelledInCard(card: Card | undefined): Labelled[] {
  if (card?.type === 'table') return inTable(card);
  if (card?.type === 'passages') return card.passages.flatMap(({ text }) => labelledInPage(text));
  if (card?.type === 'jobs')
    return card.jobs.flatMap(({ calls }) => calls.flatMap((call) => labelledInCard(call.card)));
  if (card?.type !== 'orders') return [];
  return card.orders.flatMap(({ facts, tables = [], text = '' }) => [
    ...facts,
    ...tables.flatMap(inTable),
    ...labelledInPage(text),
  ]);
}
