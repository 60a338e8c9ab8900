// What a control is called and where it stands, in words that outlast a reload.
import { wordsOf as foldedWords } from '../lexicon/fold';
import { ROW } from '../text/refs';
import { controlKindOf, isField, namesOf, namingTextOf, tidy } from '../view/controls';
import { ancestry, closest } from '../view/tree';
import type { Control } from './control';

export const DIALOG = 'dialog, [role=dialog], [role=alertdialog], [aria-modal=true], .modal';
const HEADING = 'h1, h2, h3, h4, h5, h6, legend, caption, [role=heading], .card-header, .panel-heading';
const TABLE_ROW = 'tr, [role=row]';
const ROW_LABEL_LIMIT = 80;
/** A heading's bar may also hold a button or a badge. */
const BESIDE_HEADING = 40;
/** Stands for its row's label in a name such as "Select Linen apron". */
const OWN_ROW = '…';

const textOf = (element: Element | null | undefined, limit?: number): string =>
  element ? tidy(namingTextOf(element), limit) : '';

/** A drawn checkbox is worked through its label. */
export function fieldOf(element: Element): Element {
  const field = element instanceof HTMLLabelElement ? element.control : null;
  return field?.matches('[type=checkbox], [type=radio]') ? field : element;
}

/** The control that an event on `target` belongs to. */
export function controlAt(target: Element): Element | undefined {
  const line = ancestry(target);
  const isPointer = (it: Element | undefined): boolean => it !== undefined && getComputedStyle(it).cursor === 'pointer';
  return (
    line.map(fieldOf).find(controlKindOf) ??
    line.find((it, at) => it.hasAttribute('onclick') || (isPointer(it) && !isPointer(line[at + 1])))
  );
}

function headerRowOf(row: Element): Element | undefined {
  const rows = closest(row, 'table, [role=table], [role=grid]')?.querySelectorAll(TABLE_ROW) ?? [];
  const [first] = rows;
  return first && first !== row && !first.querySelector('td, [role=cell], [role=gridcell]') ? first : undefined;
}

/** The row of a list that it stands in. A form that is laid out as a table has none. */
export function rowOf(element: Element): Element | undefined {
  const row = closest(element, ROW);
  if (!row || row === element || closest(element, DIALOG) !== closest(row, DIALOG)) return undefined;
  if (row.matches(TABLE_ROW) && headerRowOf(row)) return row;
  const [name] = namesOf(element);
  const isTwin = (other: Element): boolean =>
    other !== element && namesOf(other)[0]?.replace(/\d+/g, '') === name?.replace(/\d+/g, '');
  const others = [...(row.parentElement?.querySelectorAll(element.localName) ?? [])];
  return others.some((other) => !row.contains(other) && isTwin(other)) ? row : undefined;
}

/** The first cell that tells a row from its neighbours, and words before figures. */
function rowLabelOf(element: Element): string {
  const row = rowOf(element);
  if (!row) return '';
  const said = (cell: Element | undefined): string =>
    textOf(cell, ROW_LABEL_LIMIT) || tidy(cell?.querySelector<HTMLInputElement>('input[type=text]')?.defaultValue);
  const neighbours = [row.previousElementSibling, row.nextElementSibling];
  const telling = [...row.children].flatMap((cell, at) => {
    const text = cell.contains(element) ? '' : said(cell);
    return text && neighbours.every((other) => said(other?.children[at]) !== text) ? text : [];
  });
  return telling.find((text) => /\p{L}{3}/u.test(text)) ?? telling[0] ?? textOf(row, ROW_LABEL_LIMIT);
}

function columnOf(element: Element): string {
  const row = closest(element, TABLE_ROW);
  const place = [...(row?.children ?? [])].findIndex((cell) => cell.contains(element));
  return textOf(row && headerRowOf(row)?.children[place]);
}

/** Tooltips move a button's title elsewhere, and an icon may have only its own name. */
function hintOf(element: Element): string {
  const tooltip = element.getAttributeNames().find((name) => /^data-.*(title|tooltip|tip)$/.test(name));
  const icon = element.querySelector('[title], svg > title');
  return tidy(tooltip ? element.getAttribute(tooltip) : (icon?.getAttribute('title') ?? icon?.textContent));
}

/** Its name for a person. A field in a list that has no label goes by its column. */
export function nameOf(element: Element): string {
  const isLabelled = element.matches('[aria-label], [aria-labelledby]') || (element as HTMLInputElement).labels?.length;
  const column = isField(element) && controlKindOf(element) !== 'button' && !isLabelled && columnOf(element);
  return column || namesOf(element)[0] || hintOf(element);
}

function headingIn(sibling: Element): Element | undefined {
  const heading = sibling.matches(HEADING) ? sibling : sibling.querySelector(HEADING);
  const length = textOf(heading).length;
  return heading && length > 0 && textOf(sibling, Infinity).length <= length + BESIDE_HEADING ? heading : undefined;
}

/** The page's own title and subtitle name the order, and no part of the page. */
const isTitle = (heading: Element): boolean => heading.matches('h1, h1 + h2') && !closest(heading, DIALOG);

export function sectionOf(element: Element): string {
  for (const at of ancestry(element)) {
    if (at !== element && at.matches(`${DIALOG}, form, section, [role$=group]`)) {
      if (at.matches('[aria-label], [aria-labelledby]')) return namesOf(at)[0] ?? '';
      if (at.matches(DIALOG)) return '';
    }
    for (let before = at.previousElementSibling; before; before = before.previousElementSibling) {
      // A heading inside a block with controls is that block's own, unless the block opens this one.
      const isOthers = before.querySelector('input, select, textarea, table') !== null;
      const heading = !isOthers && before.checkVisibility() && headingIn(before);
      if (heading) return isTitle(heading) ? '' : textOf(heading);
    }
  }
  return '';
}

/** What the page is about: its title, with a subtitle that stands right under it. */
export function pageHeading(): string {
  const title = [...document.querySelectorAll('h1')].findLast((it) => !closest(it, DIALOG) && textOf(it));
  const subtitle = title?.nextElementSibling?.closest('h2');
  return [textOf(title), /\d/.test(textOf(subtitle)) && textOf(subtitle)].filter(Boolean).join(' · ');
}

export function describe(target: Element): Control {
  const element = fieldOf(target);
  const [field, row, name] = [tidy(element.getAttribute('name')), rowLabelOf(element), nameOf(element)];
  return {
    kind: controlKindOf(element) ?? 'clickable',
    name: row && name !== row ? name.replace(row, OWN_ROW) : name,
    ...(field && { field }),
    section: sectionOf(element),
    ...(row && { row }),
  };
}

/** Ids and amounts differ from order to order. A short number in a form is part of a name, as in "Line 2". */
function steady(text: string, keepsShortNumbers: boolean): string {
  const words = foldedWords(text.replace(keepsShortNumbers ? /\d{3,}/g : /\d+([.,]\d+)*/g, '0')).join(' ');
  return words || text;
}

/** The parts of a description that an element does not fit. */
export function misfits(element: Element, wanted: Control): (keyof Control)[] {
  const own = describe(element);
  const isFormField = isField(fieldOf(element)) && own.kind !== 'button' && !own.row;
  const differs = (part: 'name' | 'field' | 'section'): boolean => {
    const keeps = isFormField && part !== 'section';
    return wanted[part] !== undefined && steady(own[part] ?? '', keeps) !== steady(wanted[part], keeps);
  };
  const spaced = (text: string): string => ` ${foldedWords(text).join(' ')} `;
  const row = `${own.row ?? ''} ${textOf(rowOf(fieldOf(element)), Infinity)}`;
  return [
    ...(own.kind === wanted.kind ? [] : (['kind'] as const)),
    ...(['name', 'field', 'section'] as const).filter(differs),
    ...(wanted.row === undefined || spaced(row).includes(spaced(wanted.row)) ? [] : (['row'] as const)),
  ];
}
