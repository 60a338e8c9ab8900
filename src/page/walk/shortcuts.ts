// Fewer pages for a question about every row: the largest page size, and the list's own filters.
import { fold } from '../lexicon/fold';
import type { List, Row } from '../recipe/list';
import type { Box } from '../view/box';
import { textOf } from '../view/pieces';
import { ACTION_PARAMETER, FILTER_PARAMETER, isPaging, PAGE_PARAMETER, SIZE_PARAMETER } from './addresses';
import { fetchList, followLinks, followPages, linkFrom } from './fetched';
import { LARGEST_PAGE, sizeMenuOf } from './page-size';
import { pagerOf, rangeAmong } from './pager';
import { cellOf, realRows, rowNameOf } from './rows';
import { formsAmong } from './search';
import { addressOf, surroundingsOf } from './surroundings';
import type { Walk } from './walk';

/** For a list that shows its page size but not its address for another. What comes is checked like any shortcut. */
const USUAL_SIZES = ['limit', 'per_page', 'page_size', 'pageSize'].map((name) => ({ name, value: '200', text: '' }));

/** A parameter that the page offers to add to its address, and what it calls that. */
interface Choice {
  name: string;
  value: string;
  text: string;
}

function choicesAmong(boxes: Box[]): Choice[] {
  const here = new URLSearchParams(location.search);
  const linked = boxes.flatMap((box) => {
    const url = URL.parse(addressOf(box) ?? '');
    const added = url?.pathname === location.pathname ? [...url.searchParams] : [];
    const [pair, other] = added.filter(([name, value]) => here.get(name) !== value && !isPaging([name, value]));
    return pair && !other ? { name: pair[0], value: pair[1], text: textOf(box) } : [];
  });
  const listed = formsAmong(boxes)
    .flatMap((form) => [...form.querySelectorAll('select')])
    .flatMap(({ name, options }) => [...options].map(({ value, text }) => ({ name, value, text })));
  return [...linked, ...listed].filter(({ name, value }) => name && value);
}

/** The list as the server sends it with these choices, if it begins with the rows that are known to belong there. */
async function fetchWith(walk: Walk, choices: Choice[], belongs: (row: Row) => boolean): Promise<List | undefined> {
  const url = new URL(location.href);
  url.search = String(
    new URLSearchParams([...url.searchParams].filter((pair) => !isPaging(pair) && !ACTION_PARAMETER.test(pair[0]))),
  );
  for (const { name, value } of choices) url.searchParams.set(name, value);
  const known = realRows(walk.list).filter(belongs);
  const list = known.length > 0 ? await fetchList(walk, url.href) : 'absent';
  walk.doubts.clear();
  if (typeof list === 'string') return undefined;
  const [rows, next] = [realRows(list), URL.parse(linkFrom(list, 1) ?? '')];
  const isSame =
    known.every((row, at) => rowNameOf(row, walk.list) === rowNameOf(rows[at], list)) && rows.every(belongs);
  const isKept = !next || choices.every(({ name, value }) => next.searchParams.get(name) === value);
  return isSame && isKept ? list : undefined;
}

/** Reads a list that the server pages by a shorter way, if it has one. Asked on its first page. */
export async function readByShortcut(walk: Walk, total: number | undefined): Promise<boolean> {
  const choices = choicesAmong(walk.surroundings());
  const sizes = choices
    .filter(({ name, value }) => SIZE_PARAMETER.test(name) && +value > walk.list.rows.length && +value <= LARGEST_PAGE)
    .sort((a, b) => +b.value - +a.value)
    .slice(0, 1);
  const here = new URLSearchParams(location.search);
  const [filter] = (walk.job.asked?.(walk.list) ?? []).flatMap(({ label, value }) => {
    const isIt = (text: string): boolean => fold(text) === fold(value ?? '');
    // A link or menu that acts on orders names a status too.
    const isFilter = ({ name }: Choice): boolean =>
      !here.get(name) &&
      !ACTION_PARAMETER.test(name) &&
      (FILTER_PARAMETER.test(name) || fold(name).includes(fold(label)));
    const choice = value && choices.filter(isFilter).find(({ text }) => isIt(text.replace(/ ?\(\d+\)$/, '')));
    return choice ? { choice, belongs: (row: Row): boolean => isIt(cellOf(row, label)) } : [];
  });
  const narrowed = filter && (await fetchWith(walk, [...sizes, filter.choice], filter.belongs));
  const list = narrowed ?? (sizes.length > 0 ? await fetchWith(walk, sizes, () => true) : undefined);
  if (!list) return false;
  if (narrowed) walk.notes.add('Only the rows that the list’s own filter gave for the question were read.');
  walk.take(list);
  await followLinks(walk, list);
  const expected = rangeAmong(surroundingsOf(list), list)?.total ?? (narrowed ? 0 : (total ?? 0));
  if (!walk.isOver && walk.seen.size < expected) walk.cutShort('fewerThanStated', expected);
  return true;
}

const isSecondPage = ([name = '', value]: string[]): boolean => PAGE_PARAMETER.test(name) && value === '2';

/** Reads on from the first page to `next`, the address that a script set for the second, in larger pages. */
export async function readInLargerPages(walk: Walk, next: string): Promise<boolean> {
  const [url, { length }] = [new URL(next), realRows(walk.list)];
  if (!walk.job.asked || !sizeMenuOf(walk, length) || ![...url.searchParams].some(isSecondPage)) return false;
  const list = await fetchWith(walk, USUAL_SIZES, () => true);
  if (!list || realRows(list).length <= length) return false;
  walk.take(list);
  for (const { name, value } of USUAL_SIZES) url.searchParams.set(name, value);
  if (pagerOf(list, surroundingsOf(list)).next) await followPages(walk, list, 1, url.href);
  return true;
}
