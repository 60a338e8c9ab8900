// A table holds many customers. In a ticket's chat, the model learns who and where only of the sender's own rows.
import { type Labelled, ToolError } from '../../agent/tool';
import { fold } from '../../page/lexicon/fold';
import { hasDigit } from '../../page/lexicon/unicode';
import { vocabulary } from '../../page/lexicon/vocabulary';
import { TRACKING_WORD } from '../../page/lexicon/words';
import { namesCurrency } from '../../page/query/numbers';
import { IN_THE_ROW, type TableQuery } from '../../page/query/query';
import { carrierLink } from '../../page/records/carriers';
import { recordOf } from '../../services/output/facts';
import type { BoundTab } from '../../shared/card';
import { isRecord } from '../../shared/outside-schema';
import type { TabAnswer } from '../orders/table';
import { isPersonal } from './orders-output';
import { screenedDoubts, tieIn } from './screening';

const NAMES_PARCEL = vocabulary('tracking', 'parcel');

/** A carrier's site tells the holder of a tracking number where the parcel went. It may share a status's cell. */
function holdsTracking({ label, value }: Labelled): boolean {
  if (TRACKING_WORD.test(fold(label))) return hasDigit(value);
  const isOfParcel = /\d{8}/.test(value) && NAMES_PARCEL.test(fold(`${label} ${value}`));
  return isOfParcel || carrierLink(label, value, '') !== undefined;
}

const isPrivate = (cell: Labelled): boolean => isPersonal(cell) || holdsTracking(cell);

/** Listed rows, under each reading if there are several. */
function screenedRows(listed: unknown, tab: BoundTab): unknown {
  if (isRecord(listed))
    return Object.fromEntries(Object.entries(listed).map(([reading, rows]) => [reading, screenedRows(rows, tab)]));
  if (!Array.isArray(listed)) return listed;
  return listed.map((row: Record<string, string>) => {
    const facts = Object.entries(row).map(([label, value]) => ({ label, value }));
    const isOwn = ['email', 'phone'].includes(tieIn(tab, { title: '', facts }, ''));
    return isOwn ? row : recordOf(facts.filter((fact) => !isPrivate(fact)));
  });
}

const withoutQuoted = (text: string, quoted: Labelled[]): string =>
  quoted.filter(isPrivate).reduce((rest, { value }) => rest.replaceAll(JSON.stringify(value), '(withheld)'), text);

/** Groups are named by their cells, the highest of a column is one of them, and an address's "unit" is its street. */
function namesCells({ table: { columns, rows }, labelled }: TabAnswer): boolean {
  const quoted = new Set(labelled.filter(isPrivate).map(({ value }) => value));
  return rows.some((row) => {
    const cells = columns.map((label, at) => ({ label, value: row[at] ?? '' }));
    const unit = columns.at(-1) === 'Unit' ? row.at(-1) : undefined;
    // An amount of money is nobody's name, even under "Customer paid".
    if (unit && namesCurrency(unit)) return cells.slice(0, -2).some(isPrivate);
    return cells.some(isPrivate) || Boolean(unit && quoted.has(unit));
  });
}

type Told = Pick<TabAnswer, 'unit' | 'doubts' | 'notes' | 'nearby'> & { value: unknown };

export function screenedAnswer(answer: TabAnswer, { op }: TableQuery, tab: BoundTab | undefined): Told {
  if (!tab?.ticket) return answer;
  const { value, unit, labelled } = answer;
  const figures = (): Pick<Told, 'value' | 'unit'> => (namesCells(answer) ? { value: undefined } : { value, unit });
  const quiet = (texts: string[]): string[] => texts.map((text) => withoutQuoted(text, labelled));
  return {
    ...(op === 'list' ? { value: screenedRows(value, tab) } : figures()),
    doubts: quiet(screenedDoubts(answer.doubts, tab)),
    notes: quiet(answer.notes.filter((note) => !note.includes(IN_THE_ROW))),
    nearby: [],
  };
}

/** An error may quote a few cells of the column that did not fit. */
export function screenedError(error: unknown, tab: BoundTab | undefined): unknown {
  if (!tab?.ticket || !(error instanceof ToolError)) return error;
  const { message, grants, card, labelled, advice } = error;
  return new ToolError(withoutQuoted(message, labelled), grants, card, labelled).advise(advice);
}
