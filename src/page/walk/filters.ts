import { EVERYTHING, SEARCH, SEARCH_PARAMETER } from '../lexicon/controls';
import { fold } from '../lexicon/fold';
import { fieldNamed, type List, spreadOf, textOfField } from '../recipe/list';
import { isSensitiveField } from '../sensitive';
import { type Box, isControl } from '../view/box';
import { hasOwnText, textOf } from '../view/pieces';
import { hasLayout } from '../view/shown';
import { ancestry } from '../view/tree';
import { FILTER_PARAMETER } from './addresses';
import { hasState } from './surroundings';

export const isTextBox = (element: HTMLInputElement): boolean =>
  /^(text|search)$/.test(element.type) && !isSensitiveField(element);

function isSiteWide(input: Element): boolean {
  return ancestry(input).some((element) => element.matches('nav, [role=banner], body > header'));
}

function isForSearch(input: HTMLInputElement): boolean {
  const about = [input.name, input.id, input.placeholder, input.ariaLabel, input.labels?.[0]?.textContent].join(' ');
  return SEARCH_PARAMETER.test(input.name) || SEARCH.test(fold(about).replaceAll('_', ' '));
}

/** Boxes in a panel that is folded to no height. They work as they are, so nothing need be pressed. */
function foldedInputs(boxes: Box[]): Element[] {
  const isFolded = (element: Element): boolean =>
    element.clientHeight <= 1 && getComputedStyle(element).overflowY === 'hidden';
  return boxes
    .filter((box) => boxes[0]?.isIn(box) && hasLayout(box.element))
    .flatMap(({ element }) => [...element.querySelectorAll('input:is([type=search], [type=text], :not([type]))')])
    .filter((input) => !input.closest('td, [role=cell], [role=gridcell]') && input.checkVisibility())
    .filter((input) => ancestry(input).slice(1, 6).some(isFolded));
}

/** The list's own search box, as opposed to the site's. */
export function searchBoxAmong(boxes: Box[]): HTMLInputElement | undefined {
  const among = (elements: Element[]): HTMLInputElement | undefined => {
    const inputs = elements
      .filter((element) => element instanceof HTMLInputElement)
      .filter(isTextBox)
      .filter((input) => !input.disabled && !input.readOnly && input.role !== 'combobox' && !isSiteWide(input));
    return (
      inputs.find((input) => input.matches('[type=search], [role=searchbox], :is(search, [role=search]) *')) ??
      inputs.find(isForSearch)
    );
  };
  return among(boxes.map(({ element }) => element)) ?? among(foldedInputs(boxes));
}

function isChosen(box: Box): boolean {
  const marks =
    '[aria-selected=true], [aria-pressed=true], [aria-checked=true], [aria-current]:not([aria-current=false]), label:has(:checked)';
  return box.element.matches(marks) || (/^(a|button)$/.test(box.tag) && hasState(box, /^(active|current|selected)$/));
}

/** What narrows the list now, as the page words it. */
export function filtersAmong(boxes: Box[], list: List): string[] {
  const sample = spreadOf(list.rows).map((row) => row.fields());
  const constants = list.columns.flatMap((label) => {
    const [value, ...others] = new Set(sample.map((fields) => fold(textOfField(fieldNamed(fields, label)))));
    return value && others.length === 0 && /\p{L}{2}/u.test(value) ? value : [];
  });
  const isConstant = (text: string): boolean => constants.includes(fold(text).replace(/^.*: | ?\(?\d+\)?$/g, ''));
  const isEverything = (text: string): boolean => EVERYTHING.test(fold(text).replace(/^[-—\s]+/, ''));
  const labels = list.columns.map(fold);
  // "Status: Paid" as a control or where every row is paid; "Paid" beside a button that removes it.
  const isChip = (box: Box): boolean => {
    if (box.children.length > 3 || !hasOwnText(box)) return false;
    const [label = '', value] = fold(textOf(box)).split(/ ?: ?/);
    const near = box.lineage.slice(0, 3);
    if (value) return labels.includes(label) && !isEverything(value) && (near.some(isControl) || isConstant(value));
    const isRemover = (each: Box): boolean => isControl(each) && !/[\p{L}\d]{2}/u.test(textOf(each));
    return (
      isConstant(label.replace(/ ?[×✕]$/, '')) &&
      near.slice(0, 2).some(({ children }) => children.length < 4 && children.some(isRemover))
    );
  };

  const chosen = boxes.flatMap((box) => {
    const { element } = box;
    if (element instanceof HTMLInputElement) {
      const isInHeader = element.closest('th, thead, [role=columnheader]') !== null;
      const narrows = isTextBox(element)
        ? (isInHeader || isForSearch(element) || isConstant(element.value)) &&
          !isSiteWide(element) &&
          !isEverything(element.value)
        : element.type === 'date' && !isSensitiveField(element);
      return (narrows && element.value.trim()) || [];
    }
    if (element instanceof HTMLSelectElement) {
      const [text, first] = [textOf(box), element.options[0]?.text ?? ''];
      return (element.selectedIndex > 0 && isEverything(first) && !/^\d+$/.test(text)) || isConstant(text) ? text : [];
    }
    if (isChip(box)) return textOf(box);
    if (!isChosen(box) && box.role !== 'combobox') return [];
    const text = textOf(box);
    const group = box.lineage.slice(1, 3).find(({ children }) => children.length > 1);
    const hasAllTab =
      group?.children.some((tab) => isEverything(textOf(tab))) && /\p{L}/u.test(text) && !isEverything(text);
    return hasAllTab || isConstant(text) ? text : [];
  });
  // In a Firefox content script, the iterator that `values()` gives is not itself iterable.
  const inAddress = [...new URLSearchParams(location.search)].flatMap(([name, value]) =>
    isConstant(value) || (FILTER_PARAMETER.test(name) && /[\p{L}\d]/u.test(value) && !isEverything(value)) ? value : [],
  );
  const typed = searchBoxAmong(boxes)?.value.trim();
  return [
    ...new Map(
      [...inAddress, ...chosen, ...(typed ? [typed] : [])].map((text) => [fold(text), text.slice(0, 60)]),
    ).values(),
  ];
}
