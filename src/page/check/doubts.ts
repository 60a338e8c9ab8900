// Every reason for which a reading may be partial or wrong, in words for the user and the model alike.
import type { Box } from '../view/box';
import { tidy } from '../view/controls';

const QUOTE_LIMIT = 60;

const quoted = (texts: string[]): string => texts.map((text) => `“${tidy(text, QUOTE_LIMIT)}”`).join(', ');
const figure = (count: number): string => count.toLocaleString('en');

/** Rows may be missing. An order that was found is right all the same. */
const OF_COVERAGE = {
  filtered: (...filters: string[]) =>
    `The list is filtered by ${quoted(filters)}; rows outside the filter were not read.`,
  notWalked: () =>
    'Only the rows now loaded were read, so there may be more matches; a new lookup searches the whole list.',
  fewerThanStated: (total: number) => `The list has about ${figure(total)} rows; not all could be reached.`,
  unexplainedControl: (name: string) =>
    `${name ? quoted([name]) : 'A button'} beside the list may lead to more rows or do something else, so it was not pressed.`,
  unturnable: () => 'The list has more pages, but no way to turn them was recognised.',
  wouldPost: () => 'Going on to more rows would post a form, so it was not done.',
  notLoaded: () => 'More rows did not load.',
  blankCells: (label: string) => `${quoted([label])} stayed empty in a run of rows, and may not have loaded there.`,
  wouldLoseWork: () =>
    'Rows are ticked or being edited, and going on to more rows could lose that, so it was not done. Finish or clear that and ask again.',
  interrupted: () => 'The list was used while it was being read, so reading stopped and the list was left as it is.',
  refused: (answer: string) => `The site did not send the rest of the list (${answer}).`,
  signedOut: () => 'The site asked for a login, so the rest of the list was not read. Sign in again.',
  unreadablePage: () => 'A page of the list could not be read.',
  alert: (text: string) => `The page says ${quoted([text])} beside the list.`,
  folded: (title: string) => `The closed section ${quoted([title])} seems to hold more rows, and was not read.`,
  hiddenTab: () =>
    'The list draws or loads its rows as they are scrolled to, which a hidden tab does not do. Bring the tab to the front.',
  notDrawn: () => 'The list did not draw all of its rows or columns as it was scrolled.',
  changed: () => 'The list changed while it was read. A row that came twice was counted once.',
  tooLong: () => 'The list’s own search found no match, and the list is too long to read page by page.',
  stopped: () => 'The search was stopped.',
  limit: (count: number, unit: string) => `Reading stopped at the limit of ${figure(count)} ${unit}.`,
  // The rest of its text may be another customer's, so that goes in `near`, which a ticket's chat withholds.
  unclaimed: (number?: string) =>
    `${number ? quoted([number]) : 'Something'} stands among the rows, but was not read as one.`,
  otherList: (number: string) => `Another list on the page, with ${quoted([number])} in it, was not included.`,
  unrecognised: () => 'No order or list of orders was recognised on this page.',
  inPlainText: (text: string) => `${quoted([text])} is on the page, but not in anything that was read as an order.`,
  inOtherColumn: (text: string, label: string) =>
    `${quoted([text])} stands under ${quoted([label])}, which was not taken for the orders’ numbers.`,
  kindNotShown: (kind: string) =>
    `The list shows no ${kind}, so the order may be in it all the same. Look it up by its number.`,
  repeatedRows: (count: number) =>
    `${figure(count)} ${count === 1 ? 'row is' : 'rows are'} the same as another, number and all. Each was counted.`,
  unnumberedRows: (count: number) =>
    `${figure(count)} ${count === 1 ? 'row has' : 'rows have'} no number, and may be no order. Each was counted.`,
};

/** What was found may be misread. */
const OF_READING = {
  columnsNotDrawn: () => 'Columns out of view were not read; a new lookup reads them.',
  idUnsure: (...labels: string[]) =>
    `Nothing says which of ${quoted(labels)} numbers the orders, so each was searched.`,
  orderUnsure: (number: string) =>
    `The page does not call ${quoted([number])} an order, so it may number something else.`,
  statusInMenu: (chosen: string) =>
    `Only a menu gives the order’s status. It shows ${quoted([chosen])}, which may be a change that is not saved.`,
  statusClosed: () => 'The order’s status seems to be in a closed tab or section, which was not read.',
  cut: () => 'The order’s page is too long to give whole, so its end was left out.',
  cells: (text: string) => text,
};

const WORDING = { ...OF_COVERAGE, ...OF_READING };
export type DoubtKind = keyof typeof WORDING;

export type FactsOf<Kind extends DoubtKind> = Parameters<(typeof WORDING)[Kind]>;

export interface Doubt {
  kind: DoubtKind;
  text: string;
  /** Where the page has what is needed to answer anyway. */
  near?: Box;
}

export function doubt<Kind extends DoubtKind>(kind: Kind, ...facts: FactsOf<Kind>): Doubt {
  return { kind, text: (WORDING[kind] as (...facts: unknown[]) => string)(...facts) };
}

/** A filter or an alert can hold anything, such as the last customer's name. */
export function withoutFreeText(text: string): string {
  return [WORDING.filtered, WORDING.alert].reduce((rest, wording) => {
    const [before = '', after = ''] = wording('').split(quoted(['']));
    const [from, to] = [rest.indexOf(`${before}“`), rest.lastIndexOf(`”${after}`)];
    return from < 0 || to < from ? rest : `${rest.slice(0, from)}${before}something${rest.slice(to + 1)}`;
  }, text);
}

export const isOfReading = ({ kind }: Doubt): boolean => kind in OF_READING;
