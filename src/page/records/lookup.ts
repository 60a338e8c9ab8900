import { type Doubt, doubt, isOfReading } from '../check/doubts';
import { missCheck, sightingsOf } from '../check/miss';
import { unclaimedDoubts } from '../check/rows';
import { statusDoubts } from '../check/status';
import { type Coverage, type Verdict, verdictOf } from '../check/verdict';
import type { PageCall } from '../expose';
import { idsIn } from '../lexicon/kinds';
import { isFurniture } from '../propose/look-over';
import type { Page } from '../propose/page';
import { type PageList, readPage, siteOf, viewOfPage, withFences } from '../propose/read';
import { regionOf, showsAnOrder } from '../propose/region';
import { cutToNumber } from '../propose/subjects';
import { apply } from '../recipe/apply';
import { orderLink } from '../recipe/link';
import { type List, textOfField } from '../recipe/list';
import { readOrder } from '../recipe/order';
import type { Recipe } from '../recipe/schema';
import { headingAround } from '../view/pieces';
import { hasLayout } from '../view/shown';
import { survey } from '../walk/survey';
import { virtualColumnScroller } from '../walk/viewport';
import { MOST_ROWS, TIME_LIMIT_MS } from '../walk/walk';
import { walkList } from '../walk/whole-list';
import { type Match, Matches, MOST_ORDERS } from './matches';
import { type Needle, needleFor } from './needle';
import { type PageOrder, toOrder } from './order';
import { withoutTickets } from './tickets';

const MINUTE_MS = 60_000;
const FEWEST_ROWS_TO_RULE_OUT_EMAILS = 5;

export interface Lookup extends Verdict {
  orders: PageOrder[];
  /** How many matched, which may be more than `orders` holds. */
  count: number;
  /** Walking the list could add nothing. */
  isFinal: boolean;
  /** A taught recipe fitted the page. */
  isTaught: boolean;
  /** How the list that had the order was read, for next time. */
  recipe?: Recipe;
}

/** Lists with no order numbers are searched as they stand, and walked only if there is nothing else. */
function worthWalking(lists: PageList[]): PageList[] {
  const numbered = lists.filter(({ list }) => list.idColumns.length > 0);
  return numbered.length > 0 ? numbered : lists.slice(0, 1);
}

export function readAsItStands(matches: Matches, lists: List[]): void {
  for (const list of lists) {
    matches.listNumber++;
    for (const [place, row] of list.rows.slice(0, MOST_ROWS).entries()) matches.read(row, String(place), list);
  }
}

/** On a page where no order was recognised, a number that is asked for and stands by an order's facts may be one. */
function withOrderAround(needle: Needle, page: Page): Page {
  if (needle.kind !== 'code' || page.records.some(({ idColumns }) => idColumns.length > 0)) return page;
  const [piece] = sightingsOf(needle, page).filter(({ text }) => !/[?？]/.test(text));
  const id = piece && idsIn(piece.text).find((each) => needle.isIn(each));
  if (!piece || !id) return page;
  const number = { id, label: 'Number', piece: cutToNumber(piece, id), heading: headingAround(piece) };
  const tables = page.lists.map(({ box }) => box);
  const subject = regionOf(
    number,
    [],
    page.outside,
    tables,
    piece.box.lineage.flatMap(({ children }) => children.filter(isFurniture)),
  );
  if (!showsAnOrder(subject, page.outside, tables)) return page;
  return withoutTickets({
    ...page,
    records: [
      readOrder(
        subject,
        page.lists.filter(({ box }) => box.isIn(subject.region)),
      ),
    ],
    isOrderUnsure: true,
  });
}

function located({ fields, list, row }: Match, query: string): PageOrder {
  const order = toOrder(fields, list, query);
  const link = list.order || list.idColumns.length === 0 ? undefined : orderLink(row, order.title);
  const minutesOld = hasLayout(list.box.element) ? Math.floor(performance.now() / MINUTE_MS) : 0;
  return { ...order, ...(link && { link }), ...(minutesOld > 0 && { minutesOld }) };
}

function toLookup(query: string, matches: Matches, page: Page, parts: Coverage[], isFinal: boolean): Lookup {
  const { needle, nearMiss, hasSeenKind, hasSeenNumbers } = matches;
  matches.addOtherViews(page.records);
  const best = matches.best();
  const [first] = best;
  const doubts: Doubt[] = first ? [] : [nearMiss ?? []].flat();
  if (!first && !hasSeenKind && parts.some(({ rows }) => rows > 0)) doubts.push(doubt('kindNotShown', needle.kindName));
  if (first?.list.order && page.isOrderUnsure) doubts.push(doubt('orderUnsure', textOfField(first.fields[0])));
  if (first) doubts.push(...statusDoubts(first.list, first.fields));
  if (first?.list.isIdUnsure && needle.kind === 'code') doubts.push(doubt('idUnsure', ...first.list.idColumns));
  // A number belongs to one order, so rows that were not reached take nothing from it.
  const own = parts.map((part) =>
    matches.isDone() && part.doubts.length > 0
      ? { ...part, doubts: part.doubts.filter(isOfReading), endedEarly: true }
      : part,
  );
  return {
    ...verdictOf([...own, { rows: 0, doubts }, ...(first ? [] : [missCheck(query, needle, page, hasSeenNumbers)])]),
    orders: best.slice(0, MOST_ORDERS).map((match) => located(match, query)),
    count: best.length,
    isFinal,
    isTaught: page.records.some(({ isTaught }) => isTaught),
    ...(first &&
      page.records.length === 1 &&
      !first.list.order &&
      !first.list.isTaught && { recipe: first.list.recipe }),
  };
}

/** Looks at a page's records alone, whatever more its lists may have. */
export function lookUpAsItStands(query: string, page: Page): Lookup {
  const matches = new Matches(needleFor(query));
  const own = withOrderAround(matches.needle, page);
  readAsItStands(matches, own.records);
  const rows = own.records.reduce((sum, list) => sum + list.rows.length, 0);
  return toLookup(query, matches, own, [{ rows, doubts: [] }], true);
}

function glanceAt(page: Page, queries: string[]): Lookup[] {
  const parts = worthWalking(withFences(page.records, page)).map(({ list, fence }): Coverage => {
    const { hasMoreRows, hasMoreColumns, doubts } = survey(list, fence);
    const unseen = [
      (hasMoreRows || list.rows.length > MOST_ROWS) && doubt('notWalked'),
      hasMoreColumns && doubt('columnsNotDrawn'),
    ];
    return {
      rows: Math.min(list.rows.length, MOST_ROWS),
      doubts: [...doubts, ...unclaimedDoubts(list), ...unseen.filter((each) => each !== false)],
    };
  });
  const lacksColumns = parts.some(({ doubts }) => doubts.some(isOfReading));
  return queries.map((query) => {
    const matches = new Matches(needleFor(query));
    const own = withOrderAround(matches.needle, page);
    readAsItStands(matches, own.records);
    const isFinal = own.records.length === 0 || (matches.isDone() && !lacksColumns);
    return toLookup(query, matches, own, own === page ? parts : [{ rows: 1, doubts: [] }], isFinal);
  });
}

/** The site's remembered list, if that has every number that is asked for and the rest of the page has none of them. */
function rememberedPage(queries: string[], call: PageCall): Page | undefined {
  const [{ remembered, taught = [] }, root] = [siteOf(call), viewOfPage()];
  const needles = queries.map(needleFor);
  const list =
    remembered && root && taught.length === 0 && needles.every(({ kind }) => kind === 'code')
      ? apply(remembered, root)
      : undefined;
  if (!list || String(list.headings) !== String(remembered?.columns)) return undefined;
  const beside = list.box.lineage.flatMap((box) =>
    [...(box.parent?.element.children ?? [])].filter((other) => other !== box.element && other.localName !== 'script'),
  );
  if (beside.some(({ textContent }) => needles.some((needle) => textContent.includes(String(needle.serial ?? '')))))
    return undefined;
  return { records: [list], lists: [list], outside: [], unread: [], isOrderUnsure: false };
}

/** Looks at what the page holds now. It moves nothing and fetches nothing. */
export async function glance(queries: string[], call: PageCall): Promise<Lookup[]> {
  const known = rememberedPage(queries, call);
  const quick = known && glanceAt(known, queries);
  // The rules would find no more columns than the recipe does.
  const isSure = ({ count, doubts }: Lookup): boolean =>
    count > 0 && doubts.every((text) => text === doubt('columnsNotDrawn').text);
  return quick?.every(isSure) ? quick : glanceAt(withoutTickets(await readPage(call)), queries);
}

export async function walkFor(matches: Matches, call: PageCall, page: Page): Promise<Coverage[]> {
  const deadline = performance.now() + TIME_LIMIT_MS;
  const walked = worthWalking(withFences(page.records, page));
  const parts: Coverage[] = [];
  for (const { list, fence } of walked) {
    if (matches.isDone()) return [...parts, { rows: 0, doubts: [], endedEarly: true }];
    // A code that is on screen needs no search, only its other columns.
    const onScreen = new Matches(matches.needle, matches.stays);
    readAsItStands(onScreen, [list]);
    // No row could match, however many were read.
    const isInVain =
      matches.needle.kind === 'email' &&
      !onScreen.hasSeenKind &&
      list.rows.length >= FEWEST_ROWS_TO_RULE_OUT_EMAILS &&
      !virtualColumnScroller(list);
    matches.listNumber++;
    parts.push(
      isInVain
        ? { rows: list.rows.length, doubts: [doubt('kindNotShown', matches.needle.kindName)] }
        : await walkList(list, fence, matches, call, deadline, !onScreen.isDone()),
    );
  }
  if (!matches.isDone())
    readAsItStands(
      matches,
      page.records.filter((list) => !walked.some((each) => each.list === list)),
    );
  return parts;
}

/** Searches whole lists, and puts the page back as it was. */
export async function search(query: string, call: PageCall): Promise<Lookup> {
  const matches = new Matches(needleFor(query));
  const page = withOrderAround(matches.needle, withoutTickets(await readPage(call)));
  return toLookup(query, matches, page, await walkFor(matches, call, page), true);
}
