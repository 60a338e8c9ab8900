import { type Box, lineage } from '../records/box';
import { fold } from '../records/fold';
import { fieldNamed, type List, sampleOf, textOfField } from '../records/list';
import { textOf } from '../records/text';
import { isSensitiveField } from '../sensitive';
import { hasState } from './surroundings';
import { EVERYTHING, SEARCH } from './words';

/** The list's own search box, as opposed to the site's. */
export function searchBoxAmong(boxes: Box[]): HTMLInputElement | undefined {
  const inputs = boxes.flatMap((box) => {
    const { element } = box;
    if (!(element instanceof HTMLInputElement) || !/^(text|search)$/.test(element.type)) return [];
    if (element.disabled || element.readOnly || box.role === 'combobox' || isSensitiveField(element)) return [];
    const isSiteWide = lineage(box).some(
      ({ tag, role, parent }) => tag === 'nav' || role === 'banner' || (tag === 'header' && parent?.tag === 'body'),
    );
    return isSiteWide ? [] : element;
  });
  const about = (input: HTMLInputElement): string =>
    [
      input.name.replaceAll('_', ' '),
      input.id,
      input.placeholder,
      input.ariaLabel,
      input.labels?.[0]?.textContent,
    ].join(' ');
  return (
    inputs.find(
      (input) => input.type === 'search' || input.role === 'searchbox' || input.closest('search, [role=search]'),
    ) ?? inputs.find((input) => SEARCH.test(fold(about(input))))
  );
}

function isChosen(box: Box): boolean {
  const marks =
    '[aria-selected=true], [aria-pressed=true], [aria-checked=true], [aria-current]:not([aria-current=false]), label:has(:checked)';
  return box.element.matches(marks) || (/^(a|button)$/.test(box.tag) && hasState(box, /^(active|current|selected)$/));
}

/** What narrows the list now, as the page words it. */
export function filtersAmong(boxes: Box[], list: List): string[] {
  const sample = sampleOf(list.rows).map((row) => row.fields());
  const constants = list.columns.flatMap((label) => {
    const [value, ...others] = new Set(
      sample.map((fields) => fold(textOfField(fieldNamed(fields, label) ?? { label, pieces: [] }))),
    );
    return value && others.length === 0 && /\p{L}{2}/u.test(value) ? value : [];
  });
  const isConstant = (text: string): boolean => constants.includes(fold(text).replace(/^.*: | ?\(?\d+\)?$/g, ''));
  const isEverything = (text: string): boolean => EVERYTHING.test(fold(text).replace(/^[-—\s]+/, ''));

  const chosen = boxes.flatMap((box) => {
    const { element } = box;
    if (element instanceof HTMLInputElement)
      return element.type === 'date' && element.value && !isSensitiveField(element) ? element.value : [];
    if (element instanceof HTMLSelectElement) {
      const [text, first] = [textOf(box), element.options[0]?.text ?? ''];
      return (element.selectedIndex > 0 && isEverything(first) && !/^\d+$/.test(text)) || isConstant(text) ? text : [];
    }
    if (!isChosen(box) && box.role !== 'combobox') return [];
    const text = textOf(box);
    const group = lineage(box)
      .slice(1, 3)
      .find(({ children }) => children.length > 1);
    const hasAllTab =
      group?.children.some((tab) => isEverything(textOf(tab))) && /\p{L}/u.test(text) && !isEverything(text);
    return hasAllTab || isConstant(text) ? text : [];
  });
  // In a Firefox content script, the iterator that `values()` gives is not itself iterable.
  const inAddress = [...new URLSearchParams(location.search)].map(([, value]) => value).filter(isConstant);
  const typed = searchBoxAmong(boxes)?.value.trim();
  return [
    ...new Map(
      [...inAddress, ...chosen, ...(typed ? [typed] : [])].map((text) => [fold(text), text.slice(0, 60)]),
    ).values(),
  ];
}
