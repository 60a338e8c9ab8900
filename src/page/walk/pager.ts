import {
  LOAD_MORE,
  NEXT,
  PAGE_OF,
  PAGE_SIZE,
  PAGE_WORD,
  PREVIOUS,
  ROW_COUNT,
  STEP,
  type Wording,
} from '../lexicon/controls';
import { fold } from '../lexicon/fold';
import { kindOf } from '../lexicon/kinds';
import type { List } from '../recipe/list';
import { select } from '../recipe/select';
import { Box, findBoxes, holdsMoreThan, per } from '../view/box';
import { hasOwnText, textOf } from '../view/pieces';
import { hasLayout } from '../view/shown';
import { OFFSET_PARAMETER, PAGE_PARAMETER } from './addresses';
import {
  addressOf,
  controlsAmong,
  foldedNamesOf,
  hasState,
  looksDisabled,
  postsBack,
  wrappersOf,
} from './surroundings';

/** The controls that turn a list's pages. Only those that are enabled. */
export interface Pager {
  next?: Box;
  previous?: Box;
  current?: number;
  numbers: Map<number, Box>;
  /** The highest page number that the page shows; 0 if it shows none. */
  last: number;
  /** A "Next" of which nothing says that it turns pages. */
  doubtful?: Box;
}

export interface Range {
  box: Box;
  first: number;
  total: number;
}

const MOST_ELEMENTS_IN_A_CONTROL = 20;
const MENU = 'select, [role=combobox], [role=combobox] *, :has([role=combobox])';
const SOME_OF_ALL = /^\D*(?<shown>\d+)(?: ?\/ ?|(?: \p{L}+){1,3} )(?<all>\d+)\D*$/u;
const SIDEWAYS_ICON =
  /(?:chevron|angle|arrow|caret)s?[-_]?(?:double[-_]?)?(?:left|right|back|forward)|navigate_(?:next|before)/i;
const ALL_THEN_SOME = /^\D*(?<all>\d+) ?[件건개]? ?[中중] ?(?<shown>\d+)\D*$/u;

const numberIn = (box: Box): number => (/^\d{1,5}$/.test(fold(textOf(box))) ? Number(fold(textOf(box))) : 0);
const isNear = (a: Box, b: Box): boolean => a.lineage.slice(1, 5).some((box) => b.lineage.slice(1, 5).includes(box));

/** Empty unless it is short and has a number. */
const shortTextOf = per((box: Box): string => {
  if (!hasOwnText(box) || box.children.length >= 6) return '';
  const text = fold(textOf(box))
    .replace(PAGE_SIZE, '')
    .trim()
    .replace(/(?<=\d)[,. ٬](?=\d{3}(?!\d))/g, '');
  return text.length < 120 && /\d/.test(text) ? text : '';
});

function shortTexts(boxes: Box[]): { box: Box; text: string }[] {
  return boxes.filter(shortTextOf).map((box) => ({ box, text: shortTextOf(box) }));
}

/**
 * From "21–40 of 87" or "87件中 21～40件", in any language: two numbers that span the rows shown, and a total
 * (colorme-orders).
 */
export function rangeAmong(boxes: Box[], { rows: { length: rows }, recipe }: List): Range | undefined {
  const taught = taughtAmong(recipe.total, boxes);
  const stated =
    taught &&
    Number(
      fold(textOf(taught))
        .replace(/(?<=\d)[,. ](?=\d{3})/g, '')
        .match(/\d+/g)
        ?.at(-1),
    );
  if (taught && stated) return { box: taught, first: 1, total: stated };
  for (const { box, text } of shortTexts(boxes)) {
    for (const [, span = '', from, to] of text.matchAll(/(?<!\d)(?=((\d+)\s?(?:[-~〜]|\p{L}{1,4}\s)\s?(\d+)))/gu)) {
      const [first, length] = [Number(from), Number(to) - Number(from) + 1];
      const total = Number(text.replace(span, ' ').match(/\d+/)?.[0]);
      // A page that is itself virtual draws fewer rows than it has.
      const fits = length === rows || (length > rows && /[-~〜]/.test(span) && (first - 1) % length === 0);
      if (first > 0 && fits && total >= Number(to)) return { box, first, total };
    }
    const { shown, all } = (SOME_OF_ALL.exec(text) ?? ALL_THEN_SOME.exec(text))?.groups ?? {};
    if (rows > 1 && Number(shown) === rows && Number(all) >= rows && !PAGE_OF.test(text) && kindOf(text) === 'code')
      return { box, first: 1, total: Number(all) };
  }
  return undefined;
}

/** The largest count such as "87 orders" near a list. It may count something else, so it only ever raises doubt. */
export function claimedRows(boxes: Box[]): number {
  return Math.max(0, ...shortTexts(boxes).map(({ text }) => Number(ROW_COUNT.exec(text)?.slice(1).find(Boolean) ?? 0)));
}

/** From "Page 2 of 5" or "2 / 5". */
function pageOfPages(boxes: Box[]): { box: Box; current: number; last: number } | undefined {
  for (const { box, text } of shortTexts(boxes)) {
    const [current = 0, last = 0] = PAGE_OF.exec(text)?.slice(1).filter(Boolean).map(Number) ?? [];
    if (current > 0 && current <= last) return { box, current, last };
  }
  // A box to type the page in, with "of 7" after it.
  for (const box of boxes.filter((each) => each.tag === 'input' && numberIn(each) > 0)) {
    const [current, text] = [
      numberIn(box),
      fold(box.parent && !holdsMoreThan(box.parent, MOST_ELEMENTS_IN_A_CONTROL * 5) ? textOf(box.parent) : ''),
    ];
    const last = Number(new RegExp(`(?<!\\d)${current} (?:/|\\p{L}{1,4}) ?(\\d+)\\D*$`, 'u').exec(text)?.[1]);
    if (current <= last && PAGE_WORD.test(text) && !box.element.closest('[role=combobox]'))
      return { box, current, last };
  }
  return undefined;
}

function pageOfRange({ first, total }: Range, rows: number, last: number): number | undefined {
  const page = first + rows > total ? last : (first - 1) / rows + 1;
  return Number.isInteger(page) ? page : undefined;
}

/** The one number that is drawn unlike the rest. */
function oddOneOut(items: Box[]): Box | undefined {
  if (items.length < 3 || !items.every(({ element }) => hasLayout(element))) return undefined;
  const looks = Map.groupBy(items, ({ element }) => {
    const { fontWeight, color } = getComputedStyle(element);
    return `${fontWeight} ${color}`;
  });
  return looks.size === 2 ? [...looks.values()].find(({ length }) => length === 1)?.[0] : undefined;
}

/** Page numbers come in a run, unlike page sizes and counters. */
function numberedPages(controls: Box[]): Pick<Pager, 'current' | 'numbers'> {
  const isNumber = (box: Box): boolean => numberIn(box) > 0 && !box.element.matches(MENU);
  const numbered = controls.filter(isNumber);
  for (const control of numbered) {
    const holder = control.lineage.slice(1, 5).find((box) => findBoxes(box, (each) => numberIn(each) > 0).length > 1);
    const items = holder ? findBoxes(holder, isNumber) : [];
    const values = items.map(numberIn);
    if (holder?.element.querySelector('[aria-current=step], [role=radio]')) continue;
    const isRun = values.some((value, place) => values[place + 1] === value + 1);
    const controlIn = (item: Box): Box | undefined => numbered.findLast((each) => each.lineage.includes(item));
    if (!isRun && !items.some((item) => (controlIn(item) ?? item).element.closest('[aria-current=page]'))) continue;
    const isStated = (box: Box): boolean =>
      wrappersOf(box).some((element) =>
        element.matches('[aria-current]:not([aria-current=false]), [aria-selected=true], [aria-pressed=true]'),
      );
    const theOne = (test: (control: Box) => boolean): Box | undefined => {
      const [item, other] = items.filter((each) => test(controlIn(each) ?? each));
      return other && numberIn(other) !== numberIn(item as Box) ? undefined : item;
    };
    const current =
      theOne(isStated) ??
      theOne((box) => hasState(box, /^(active|current|selected)$/)) ??
      theOne((box) => !numbered.includes(box) || looksDisabled(box)) ??
      oddOneOut(items);
    const numbers = items
      .filter((item) => item !== current)
      .flatMap((item) => {
        const link = controlIn(item);
        return link ? [[numberIn(item), link] as const] : [];
      });
    return { current: current && numberIn(current), numbers: new Map(numbers) };
  }
  return { numbers: new Map() };
}

/** A menu with an entry for each of the list's pages. */
function menuOfPages(
  boxes: Box[],
  fits: (pages: number, isLast: boolean) => boolean,
): Pick<Pager, 'current' | 'numbers'> | undefined {
  for (const box of boxes) {
    const { element } = box;
    if (!(element instanceof HTMLSelectElement) || element.length < 2 || postsBack(element)) continue;
    const options = [...element.options];
    if (!options.every(({ text }, place) => Number(/\d+/.exec(fold(text))?.[0]) === place + 1)) continue;
    if (!fits(options.length, element.selectedIndex === options.length - 1)) continue;
    const around = fold(`${element.ariaLabel} ${element.name} ${textOf(box.parent ?? box)}`);
    if (
      !PAGE_WORD.test(around) ||
      !options.every(({ text }) => /^\d+$/.test(text.trim()) || PAGE_WORD.test(fold(text)))
    )
      continue;
    const others = options.filter(({ selected }) => !selected);
    return {
      current: element.selectedIndex + 1,
      numbers: new Map(others.map((option) => [option.index + 1, new Box(option, box)])),
    };
  }
  return undefined;
}

function arrow(controls: Box[], words: Wording, token: RegExp, glyphs: RegExp[]): Box | undefined {
  const isWordless = (control: Box): boolean => !/[\p{L}\d]/u.test(textOf(control));
  const tokens = (control: Box): string =>
    wrappersOf(control)
      .map((element) => `${element.getAttribute('class')} ${element.id}`)
      .join(' ');
  return (
    controls.find(({ element }) => token.test(element.getAttribute('rel') ?? '')) ??
    controls.find((control) => foldedNamesOf(control).some((name) => words.test(name))) ??
    controls.find(
      (control) =>
        isWordless(control) &&
        token.test(tokens(control)) &&
        !/jump|more|month|year|slide|carousel/i.test(tokens(control)),
    ) ??
    glyphs.map((glyph) => controls.find((control) => glyph.test(textOf(control)))).find(Boolean)
  );
}

/** Unnamed arrows beside "1–20 of 87" are previous and next, with or without first and last around them. */
function arrowsBeside(
  label: Box,
  controls: Box[],
  isFirst: boolean,
  isLast: boolean,
): Pick<Pager, 'next' | 'previous'> {
  const near = controls.filter(
    (control) =>
      !/[\p{L}\d+−]|^-$/u.test(textOf(control)) &&
      isNear(control, label) &&
      !control.element.closest('[aria-haspopup], [role=combobox]'),
  );
  // In a toolbar with other icons, only those whose picture is named as an arrow.
  const arrows = near.filter(({ element }) => SIDEWAYS_ICON.test(element.innerHTML));
  const icons = arrows.length > 1 ? arrows : near;
  if (icons.length !== 2 && icons.length !== 4) return {};
  const [previous, next] = icons.slice(icons.length / 2 - 1) as [Box, Box];
  return looksDisabled(previous) === isFirst && looksDisabled(next) === isLast ? { previous, next } : {};
}

/** A link to this address with only its page or offset moved by one, whatever its words. */
function linkBy(step: number, controls: Box[], rows: number): Box | undefined {
  return controls.find((control) => {
    const [there, here] = [addressOf(control), control.element.ownerDocument.URL].map((address) =>
      URL.parse(address ?? ''),
    );
    if (!there || !here || there.pathname !== here.pathname) return false;
    const [name, other] = [...new Set([...there.searchParams, ...here.searchParams].map(([key]) => key))].filter(
      (key) => (there.searchParams.get(key) ?? '') !== (here.searchParams.get(key) ?? ''),
    );
    const isOffset = OFFSET_PARAMETER.test(name ?? '');
    const [from = 0, to] = [here, there].map(({ searchParams }) =>
      Number(searchParams.get(name ?? '') ?? Number(!isOffset)),
    );
    return !other && (isOffset || PAGE_PARAMETER.test(name ?? '')) && to === from + step * (isOffset ? rows : 1);
  });
}

/** What a recipe names, if that stands beside the list. Nothing inside a row is among `boxes`. */
function taughtAmong(selector: string | undefined, boxes: Box[]): Box | undefined {
  const root = boxes[0]?.lineage.at(-1);
  return selector && root ? select(selector, root).find((box) => boxes.includes(box)) : undefined;
}

export function taughtControl(selector: string | undefined, boxes: Box[]): Box | undefined {
  const box = taughtAmong(selector, boxes);
  // A box around the rows is beside them too, but pressing it could be a press on one.
  return box && !boxes[0]?.isIn(box) && !holdsMoreThan(box, MOST_ELEMENTS_IN_A_CONTROL) ? box : undefined;
}

/** "Next" may also belong to a wizard, where pressing it does something. */
function turnsPages(control: Box, isPaired: boolean, boxes: Box[]): boolean {
  const texts = shortTexts(boxes);
  if (texts.some(({ text }) => STEP.test(text)) || boxes.some(({ element }) => element.ariaCurrent === 'step'))
    return false;
  return (
    isPaired ||
    addressOf(control) !== undefined ||
    control.element.closest('nav, [role=navigation]') !== null ||
    foldedNamesOf(control).some((name) => name.includes(' ')) ||
    texts.some(
      ({ box, text }) =>
        isNear(box, control) &&
        (/^\D{0,8}\d+(?: ?- ?\d+)?$/.test(text) || ROW_COUNT.test(text)) &&
        kindOf(text) === 'code',
    )
  );
}

export function pagerOf(list: List, boxes: Box[]): Pager {
  const { recipe } = list;
  const pager = pagerAmong(boxes, list);
  if (!recipe.next) return pager;
  const [next, previous = pager.previous] = [recipe.next, recipe.previous].map((selector) =>
    taughtControl(selector, boxes),
  );
  return {
    ...pager,
    doubtful: undefined,
    next: next && !looksDisabled(next) ? next : undefined,
    previous: previous && !looksDisabled(previous) ? previous : undefined,
  };
}

function pagerAmong(boxes: Box[], list: List): Pager {
  const [controls, rows] = [controlsAmong(boxes), list.rows.length];
  const [stated, range] = [pageOfPages(boxes), rangeAmong(boxes, list)];
  const total = (): number => range?.total ?? claimedRows(boxes);
  // The last page may be short.
  const fits = (pages: number, isLast: boolean): boolean =>
    stated ? pages === stated.last : total() > rows * (pages - 1) && (isLast || total() <= rows * pages);
  const run = numberedPages(controls);
  const numbered = run.numbers.size > 0 ? run : (menuOfPages(boxes, fits) ?? run);
  const { numbers } = numbered;
  const last = Math.max(stated?.last ?? 0, ...numbers.keys());
  const current =
    numbered.current ?? stated?.current ?? (range && last > 0 ? pageOfRange(range, rows, last) : undefined);
  let next = arrow(controls, NEXT, /(?<![a-z])next(?![a-z])/i, [/^[›>→❯▶▸]$/, /^(»|>>)$/]);
  let previous = arrow(controls, PREVIOUS, /(?<![a-z])prev(ious)?(?![a-z])/i, [/^[‹<←❮◀◂]$/, /^(«|<<)$/]);
  next ??= linkBy(1, controls, rows);
  previous ??= linkBy(-1, controls, rows);
  if (!next && !previous) {
    if (range)
      ({ next, previous } = arrowsBeside(range.box, controls, range.first === 1, range.first + rows > range.total));
    else if (stated) ({ next, previous } = arrowsBeside(stated.box, controls, current === 1, current === last));
  }
  const either = next ?? previous;
  const isPaging = !either || last > 0 || range !== undefined || turnsPages(either, Boolean(next && previous), boxes);
  const enabled = (control: Box | undefined): Box | undefined =>
    isPaging && control && !looksDisabled(control) ? control : undefined;
  if (!current) {
    const doubtful = !isPaging && next && !looksDisabled(next) ? next : undefined;
    return { next: enabled(next), previous: enabled(previous), numbers, last, doubtful };
  }
  return {
    current,
    numbers,
    last,
    next: numbers.get(current + 1) ?? (current === stated?.last ? undefined : enabled(next)),
    previous: numbers.get(current - 1) ?? (current === 1 ? undefined : enabled(previous)),
  };
}

export function loadMoreAmong(boxes: Box[]): Box | undefined {
  return controlsAmong(boxes).findLast(
    (control) =>
      !control.element.matches('[aria-haspopup]:not([aria-haspopup=false])') &&
      foldedNamesOf(control).some((name) => LOAD_MORE.test(name)),
  );
}
