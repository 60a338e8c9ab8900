import { fieldNamed, type List, textOfField } from '../recipe/list';
import { type Box, findBoxes, rectOf } from '../view/box';
import { BLINDS_MARK } from '../view/shown';
import type { Walk } from './walk';

/** Keeps some of a grid's columns from being drawn. Styling and painting cells is most of what scrolling costs. */
export class Blinds {
  readonly #style = document.createElement('style');

  constructor(
    readonly grid: Element,
    shown: string[],
  ) {
    const others = shown.map((index) => `:not([aria-colindex="${CSS.escape(index)}"])`).join('');
    this.#style.textContent = `[${BLINDS_MARK}] [role=gridcell][aria-colindex]${others} { display: none !important }`;
  }

  lower(): void {
    const root = this.grid.getRootNode();
    (root instanceof ShadowRoot ? root : document.head).append(this.#style);
    this.grid.setAttribute(BLINDS_MARK, '');
  }

  raise(): void {
    this.grid.removeAttribute(BLINDS_MARK);
    this.#style.remove();
  }
}

const isCell = ({ role }: Box): boolean => role === 'gridcell';

/** Its rows are known by their numbers, whichever of their cells are drawn. */
export function statesPlaces({ trustsIndexes, list }: Walk): boolean {
  return trustsIndexes && list.rows.every(({ index }) => index);
}

/** For all columns but `labels`, where rows and cells state their places and read the same without the others. */
export function blindsFor(walk: Walk, labels: string[]): Blinds | undefined {
  const { box, rows } = walk.list;
  if (!statesPlaces(walk)) return undefined;
  const cells = rows.flatMap(({ boxes }) => boxes.flatMap((line) => findBoxes(line, isCell)));
  if (cells.some(({ tag, element }) => tag === 'td' || !element.ariaColIndex)) return undefined;
  const indexes = labels.map((label) => {
    const [piece] = rows.flatMap((row) => fieldNamed(row.fields(), label)?.pieces ?? []);
    return piece?.box.element.closest('[role=gridcell]')?.ariaColIndex;
  });
  if (!indexes.every((index) => typeof index === 'string')) return undefined;
  const readingOf = (list: List): string =>
    String(
      list.rows.map(({ boxes, fields }) => [
        boxes.map((line) => rectOf(line).height),
        fields().flatMap((field) => (labels.includes(field.label) ? [field.label, textOfField(field)] : [])),
      ]),
    );
  const blinds = new Blinds(box.element, indexes);
  const before = readingOf(walk.list);
  blinds.lower();
  const isHarmless = readingOf(walk.reread()) === before;
  blinds.raise();
  return isHarmless ? blinds : undefined;
}
