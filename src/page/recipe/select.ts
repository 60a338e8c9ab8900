import { squash } from '../lexicon/fold';
import { perText } from '../lexicon/per-text';
import type { Box } from '../view/box';
import { per } from '../view/box';
import { textOf } from '../view/pieces';
import { INLINE_TAG } from '../view/shown';
import { type SelectorStep, stepsOf } from './selector';

const parsed = perText((selector: string): SelectorStep[] => stepsOf(selector) ?? []);
const lettersOf = (text: string): string => squash(text).replace(/\d/g, '') || text.trim();

function fits(box: Box, { test, text }: SelectorStep): boolean {
  const isOfKind = test === box.tag || test === '*' || (/[.#[:A-Z]/.test(test) && box.element.matches(test));
  return isOfKind && (text === undefined || lettersOf(textOf(box)) === lettersOf(text));
}

/** The outermost boxes in `scope` that a selector names, counting from `from`, which is the page unless given. */
export function select(selector: string, scope: Box, from = scope.lineage.at(-1) as Box): Box[] {
  const steps = parsed(selector);
  // Which steps may come next. Each box is looked at once, so no selector can be slow.
  const advance = (waiting: number[], box: Box): number[] => {
    const next: number[] = [];
    for (const at of waiting) {
      const step = steps[at];
      if (step && !step.isChild && !next.includes(at)) next.push(at);
      if (step && fits(box, step) && !next.includes(at + 1)) next.push(at + 1);
    }
    return next;
  };
  const found: Box[] = [];
  const visit = (box: Box, waiting: number[]): void => {
    if (waiting.includes(steps.length)) found.push(box);
    else if (waiting.length > 0) for (const child of box.children) visit(child, advance(waiting, child));
  };
  const path = scope.lineage.slice(0, scope.depth - from.depth + Number(!from.parent && !steps[0]?.isChild));
  if (steps.length > 0) visit(scope, path.reduceRight(advance, [0]));
  return found;
}

/** Tags alone, since classes carry a row's state and change with each release of a site. */
export const stepTo = ({ tag }: Box): string => (/^[a-z][a-z\d-]*$/.test(tag) ? tag : '*');

/** The selector of every box that stands in the page as this one does. */
export const pathOf: (box: Box) => string = per((box: Box): string =>
  box.parent ? `${pathOf(box.parent)} > ${stepTo(box)}`.trimStart() : '',
);

/** The same from a box around it. */
export const pathFrom = (holder: Box, box: Box): string => pathOf(box).slice(pathOf(holder).length).trimStart();

/** The box that a text has its line in: whether it is a link or bold may differ from row to row. */
export function blockOf(box: Box): Box {
  return box.parent && box.display === 'inline' && INLINE_TAG.test(box.tag) ? blockOf(box.parent) : box;
}

export const placeAmongSiblings = ({ element }: Box): string =>
  `:nth-child(${[...(element.parentNode?.children ?? [])].indexOf(element) + 1})`;

/** The selector of this box alone, from a box around it. */
export function exactPathFrom(holder: Box, box: Box): string {
  const path = box.lineage.slice(0, box.depth - holder.depth).toReversed();
  const hasTwin = (step: Box): boolean =>
    Boolean(step.parent?.children.some((other) => other !== step && other.tag === step.tag));
  return path.map((step) => `> ${stepTo(step)}${hasTwin(step) ? placeAmongSiblings(step) : ''}`).join(' ');
}
