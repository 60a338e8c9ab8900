import { BLINDS_MARK, type Box, findBoxes, rectOf } from '../records/box';
import type { List } from '../records/list';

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

/** For all columns but `labels`, where rows and cells state their places and rows keep their size without them. */
export function blindsFor({ box, rows }: List, labels: string[]): Blinds | undefined {
  if (!rows.every(({ index }) => index)) return undefined;
  const boxes = rows.flatMap((row) => row.boxes);
  const cells = boxes.flatMap((line) => findBoxes(line, isCell));
  if (cells.some(({ tag, element }) => tag === 'td' || !element.ariaColIndex)) return undefined;
  const indexes = labels.map((label) => {
    const [piece] = rows.flatMap((row) => row.fields().find((field) => field.label === label)?.pieces ?? []);
    return piece?.box.element.closest('[role=gridcell]')?.ariaColIndex;
  });
  if (!indexes.every((index) => typeof index === 'string')) return undefined;
  const blinds = new Blinds(box.element, indexes);
  const heights = (): string => String(boxes.map((line) => rectOf(line).height));
  const before = heights();
  blinds.lower();
  const isHarmless = heights() === before;
  blinds.raise();
  return isHarmless ? blinds : undefined;
}
