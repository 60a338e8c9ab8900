// The part of CSS that a recipe may use. It has nothing that could take long to match.

const NAME = String.raw`-?[A-Za-z_][\w-]*`;
const TEST = String.raw`[.#]${NAME}|\[${NAME}(?:[~^$*]?=(?:"[^"\\]*"|'[^'\\]*'|${NAME}))?\]|:nth-(?:child|of-type)\(\d+\)|:(?:first|last)-child`;
const TEXT = String.raw`:text\("([^"\\]*)"\)`;
const STEP = new RegExp(String.raw`\s*(>)?\s*((?:\*|${NAME})(?:${TEST})*|(?:${TEST})+)(?:${TEXT})?(?=[\s>]|$)`, 'gy');
const MOST_STEPS = 100;

export interface SelectorStep {
  /** What `Element.matches` takes. */
  test: string;
  /** It must stand directly in the step before, or for a first step, in where the search begins. */
  isChild: boolean;
  /** What it must show, from `:text("Next")`. Digits and case do not count. */
  text: string | undefined;
}

/** Undefined unless the whole text is such a selector. */
export function stepsOf(selector: string): SelectorStep[] | undefined {
  const found = [...selector.trim().matchAll(STEP)];
  const length = found.reduce((sum, [text]) => sum + text.length, 0);
  if (found.length === 0 || found.length > MOST_STEPS || length < selector.trim().length) return undefined;
  return found.map(([, child, test = '', text]) => ({ test, isChild: Boolean(child), text }));
}
