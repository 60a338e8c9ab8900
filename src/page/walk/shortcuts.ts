// Fewer pages for a question about every row: the largest page size, and the list's own filters.
import { fold } from '../lexicon/fold';
import type { List, Row } from '../recipe/list';
import { Box } from '../view/box';
import { textOf } from '../view/pieces';
import { ACTION_PARAMETER, FILTER_PARAMETER, isPaging, SIZE_PARAMETER } from './addresses';
import { fetchList, followLinks, linkFrom } from './fetched';
import { rangeAmong } from './pager';
import { choose, pagerNow, press } from './pages';
import { cellOf, nameOf, realRows } from './rows';
import { formsAmong } from './search';
import { addressOf, postsBack, surroundingsOf } from './surroundings';
import type { Walk } from './walk';

const LARGEST_PAGE = 1000;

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
  const isSame = known.every((row, at) => nameOf(row, walk.list) === nameOf(rows[at], list)) && rows.every(belongs);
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

/** Chooses the largest size in a menu whose choice is the number of rows shown. Returns the way to put it back. */
export async function enlargePage(walk: Walk): Promise<(() => Promise<void>) | undefined> {
  const sizeOf = ({ text }: HTMLOptionElement): number => Number(/^\D*(\d+)\D*$/.exec(text)?.[1]);
  const menuOf = (size: number): HTMLSelectElement | undefined =>
    walk
      .surroundings()
      .flatMap(({ element }) => (element instanceof HTMLSelectElement && !postsBack(element) ? element : []))
      .find(({ options, selectedOptions: [chosen], disabled }) => {
        const sizes = [...options].map(sizeOf).filter(Boolean);
        return !disabled && chosen && sizeOf(chosen) === size && sizes.every((each) => each % 5 === 0);
      });
  const { length } = realRows(walk.list);
  const menu = menuOf(length);
  const [usual] = menu?.selectedOptions ?? [];
  const [largest] = [...(menu?.options ?? [])]
    .filter((option) => sizeOf(option) >= length * 2 && sizeOf(option) <= LARGEST_PAGE)
    .sort((a, b) => sizeOf(b) - sizeOf(a));
  if (!usual || !largest || !walk.mayRedraw()) return undefined;
  const top = nameOf(walk.list.rows[0], walk.list);
  const hasGrown = await press(walk, new Box(largest), false);
  const putBack = async (): Promise<void> => {
    // The page may have drawn its menu anew.
    const option = [...(menuOf(sizeOf(largest))?.options ?? [usual])].find((each) => sizeOf(each) === length) ?? usual;
    if (hasGrown) await press(walk, new Box(option), false);
    else await walk.act(() => choose(option));
    // Most lists go back to their first page by themselves.
    while (walk.page !== 0 && nameOf(walk.list.rows[0], walk.list) !== top && !walk.guard.isTakenBack) {
      const { numbers, previous } = pagerNow(walk);
      const control = numbers.get(1) ?? previous;
      if (!control || !(await press(walk, control, false))) break;
    }
  };
  if (hasGrown) return putBack;
  await putBack();
  return undefined;
}
