import { childrenOf } from './dom';
import { per } from './per';

const NEVER_SHOWN = /^(script|style|template|noscript|head|svg|iframe|object|canvas|option|datalist|col|colgroup)$/;
export const INLINE_TAG = /^(a|abbr|b|bdi|bdo|code|em|font|i|label|mark|s|small|span|strong|sub|sup|time|u|wbr)$/;

/** On a grid most of whose cells are switched off for a quick scroll. Their styles are slow to ask for. */
export const BLINDS_MARK = 'data-tabclerk-blinds';

// Each use of a global is a call into the browser.
const { document: PAGE } = globalThis;
const [ELEMENT_NODE, TEXT_NODE] = [1, 3];
const VISIBLE = { visibilityProperty: true };

/** Documents fetched in the background have no styles and no geometry. */
export function hasLayout(element: Element): boolean {
  return element.ownerDocument === PAGE;
}

/** Screen-reader text, collapsed panels and measuring copies. */
function isClippedAway(element: Element, style: CSSStyleDeclaration): boolean {
  if (style.overflowY !== 'hidden' || element.clientHeight > 1 || element === document.body) return false;
  if (style.display === 'inline' || style.display === 'contents') return false;
  const child = element.firstElementChild;
  return style.position !== 'static' || !child || !/absolute|fixed/.test(getComputedStyle(child).position);
}

/** Words for screen readers alone, and empty badges: shrunk to nothing, cut away or moved far off. */
function isUnseenText(element: Element, style: CSSStyleDeclaration): boolean {
  if (element.childElementCount > 0 || style.position !== 'absolute') return false;
  return (
    style.fontSize === '0px' ||
    style.transform.startsWith('matrix(0, 0, 0, 0,') ||
    /^rect\(([01]px,? ?){4}\)|inset\((50|100)%\)/.test(style.clip + style.clipPath) ||
    Number.parseFloat(style.left) <= -9000
  );
}

function displayOf(element: Element, tag: string, role: string): string {
  if (NEVER_SHOWN.test(tag)) return 'none';
  if (!hasLayout(element)) {
    const { style } = element as HTMLElement;
    if (element.hasAttribute('hidden') || style?.visibility === 'hidden') return 'none';
    return style?.display || (INLINE_TAG.test(tag) ? 'inline' : 'block');
  }
  // Long tables are mostly these, and this test costs a fraction of a computed style.
  if ((tag === 'tr' || tag === 'td') && element.checkVisibility(VISIBLE)) return 'block';
  if (role === 'gridcell' && element.closest(`[${BLINDS_MARK}]`))
    return element.checkVisibility(VISIBLE) ? 'block' : 'none';
  const style = getComputedStyle(element);
  const { display } = style;
  const isHidden =
    style.visibility !== 'visible' ||
    isClippedAway(element, style) ||
    (display !== 'inline' && isUnseenText(element, style));
  return isHidden ? 'none' : display || 'none';
}

/** An element as the user sees it: through shadow roots and slots, without what is hidden. Read lazily, once. */
export class Box {
  #nodes?: (Box | string)[];
  #children?: Box[];
  #lineage?: Box[];
  /** What `per` has worked out. */
  known?: unknown[];
  readonly depth: number;

  constructor(
    readonly element: Element,
    readonly parent?: Box,
    readonly display = 'block',
    readonly tag = element.localName,
    readonly role = element.getAttribute('role') ?? '',
  ) {
    this.depth = parent ? parent.depth + 1 : 0;
  }

  get lineage(): readonly Box[] {
    this.#lineage ??= this.parent ? [this as Box].concat(this.parent.lineage) : [this];
    return this.#lineage;
  }

  get nodes(): (Box | string)[] {
    this.#nodes ??= this.#collect(this.element, []);
    return this.#nodes;
  }

  get children(): Box[] {
    this.#children ??= this.nodes.filter((node) => typeof node !== 'string');
    return this.#children;
  }

  /** The same box with nothing read yet. */
  afresh(): Box {
    return new Box(this.element, this.parent, this.display, this.tag, this.role);
  }

  /** A numeric attribute; 0 when absent. */
  number(attribute: string): number {
    return Number(this.element.getAttribute(attribute)) || 0;
  }

  #collect(element: Element, nodes: (Box | string)[]): (Box | string)[] {
    // Each node that a script touches costs memory, and a long table has a million.
    if (this.tag === 'td' && element === this.element && element.childElementCount === 0) {
      const text = element.textContent;
      return text ? [text] : [];
    }
    for (const node of childrenOf(element)) {
      const { nodeType } = node;
      if (nodeType === TEXT_NODE) nodes.push((node as Text).data);
      if (nodeType !== ELEMENT_NODE) continue;
      const child = node as Element;
      const tag = child.localName;
      const role = child.getAttribute('role') ?? '';
      const display = displayOf(child, tag, role);
      if (display === 'none') continue;
      if (tag === 'slot') this.#collect(child, nodes);
      else nodes.push(new Box(child, this, display, tag, role));
    }
    return nodes;
  }
}

/** The outermost boxes under `root` that pass `test`, without entering those that `skip` names. */
export function findBoxes(root: Box, test: (box: Box) => boolean, skip?: (box: Box) => boolean): Box[] {
  const found: Box[] = [];
  const visit = (box: Box): void => {
    for (const child of box.children) {
      if (skip?.(child)) continue;
      if (test(child)) found.push(child);
      else visit(child);
    }
  };
  visit(root);
  return found;
}

/** The box and its ancestors, nearest first. */
export const lineage = (box: Box): readonly Box[] => box.lineage;

export function commonAncestor(first: Box, second: Box): Box {
  let left: Box | undefined = first;
  let right: Box | undefined = second;
  while (left && right && left !== right) {
    if (left.depth > right.depth) left = left.parent;
    else right = right.parent;
  }
  return (right && left) ?? first;
}

/** The nearest that passes `test` of a box and its ancestors, `levels` in all. */
export function nearest(box: Box, levels: number, test: (box: Box) => boolean): Box | undefined {
  for (let step: Box | undefined = box; step && box.depth - step.depth < levels; step = step.parent)
    if (test(step)) return step;
  return undefined;
}

/** The child of `holder` that a box is in. */
export function branchOf(box: Box, holder: Box): Box | undefined {
  let branch: Box | undefined = box;
  while (branch && branch.parent !== holder) branch = branch.parent;
  return branch;
}

/** Tells without reading the box, or counting further. */
export function holdsMoreThan({ element }: Box, elements: number): boolean {
  return element.getElementsByTagName('*').item(elements) !== null;
}

export function isLandmark({ tag, role }: Box): boolean {
  return /^(main|aside|dialog|body)$/.test(tag) || /^(main|complementary|dialog)$/.test(role);
}

/** Tells apart the kinds of element that a template repeats. Later classes tend to carry state, such as "odd". */
export const signatureOf = per(
  ({ element, tag }: Box): string =>
    `${tag}.${/\S+/.exec(element.getAttribute('class') ?? '')?.[0].replace(/\d+|odd|even/gi, '') ?? ''}`,
);

interface Look {
  size: number;
  weight: number;
  color: string;
}

/** What sets a text apart from its neighbours to the eye. */
export const lookOf = per(({ element }: Box): Look => {
  if (!hasLayout(element)) return { size: 0, weight: 0, color: '' };
  const { fontSize, fontWeight, color } = getComputedStyle(element);
  return { size: Number.parseFloat(fontSize), weight: Number(fontWeight), color };
});

/** A text on a coloured patch of its own size. */
export const isBadge = per((box: Box): boolean => {
  const isPatch = ({ element, tag }: Box): boolean => {
    if (!hasLayout(element) || tag === 'button') return false;
    const style = getComputedStyle(element);
    return style.borderTopLeftRadius !== '0px' && style.backgroundColor !== 'rgba(0, 0, 0, 0)';
  };
  const { parent, element } = box;
  return (
    isPatch(box) ||
    (parent !== undefined && isPatch(parent) && parent.element.textContent.trim() === element.textContent.trim())
  );
});

export function rectOf(box: Box): DOMRect {
  const first = box.display === 'contents' ? box.children[0] : undefined;
  if (first) return rectOf(first);
  const rect = box.element.getBoundingClientRect();
  // A row whose cells are placed by coordinates has no height of its own.
  if (rect.height === 0 && box.role === 'row')
    rect.height = Math.max(0, ...box.children.map((cell) => rectOf(cell).height));
  return rect;
}

/** The parent as rendered. */
export function parentOf(element: Element): Element | undefined {
  return element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
}

export function ancestorsOf(element: Element): Element[] {
  const elements: Element[] = [];
  for (let step: Element | undefined = element; step; step = parentOf(step)) elements.push(step);
  return elements;
}
