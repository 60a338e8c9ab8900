import { withRaisedDigits } from './raised';
import { displayOf, drawsOwnText, hasLayout } from './shown';
import { withDrawnSigns } from './signs';
import type { Work } from './slices';
import { childrenOf } from './tree';

const CHILDREN_AT_ONCE = 500;
const [ELEMENT_NODE, TEXT_NODE] = [1, 3];

/** An element as the user sees it: through shadow roots and slots, without what is hidden. Read lazily, once. */
export class Box {
  #nodes?: (Box | string)[];
  #children?: Box[];
  #lineage?: Box[];
  /** A child that was made before the others were read. */
  #early?: Box;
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

  /** The box and its ancestors, nearest first. */
  get lineage(): readonly Box[] {
    this.#lineage ??= this.parent ? [this as Box].concat(this.parent.lineage) : [this];
    return this.#lineage;
  }

  get nodes(): (Box | string)[] {
    this.#nodes ??= this.#read();
    return this.#nodes;
  }

  get children(): Box[] {
    this.#children ??= this.nodes.filter((node) => typeof node !== 'string');
    return this.#children;
  }

  /** Reads a box of very many children a few at a time. */
  *readInSteps(): Work<void> {
    if (this.#nodes || this.element.childElementCount <= CHILDREN_AT_ONCE) return;
    const [children, nodes] = [childrenOf(this.element), [] as (Box | string)[]];
    yield;
    for (let at = 0; at < children.length; at += CHILDREN_AT_ONCE) {
      this.#collect(children.slice(at, at + CHILDREN_AT_ONCE), nodes);
      yield;
    }
    this.#nodes ??= nodes;
  }

  /** The same box with nothing read yet. */
  afresh(parent = this.parent): Box {
    return new Box(this.element, parent, this.display, this.tag, this.role);
  }

  /** The same box in a new view of the page, or the nearest ancestor that the page still has. */
  anew(): Box {
    const parent = this.parent?.anew();
    if (parent && (parent.element !== this.parent?.element || !this.element.isConnected)) return parent;
    const box = this.afresh(parent);
    if (parent) parent.#early = box;
    return box;
  }

  isIn(holder: Box): boolean {
    return this.lineage[this.depth - holder.depth] === holder;
  }

  /** A numeric attribute; 0 when absent. */
  number(attribute: string): number {
    return Number(this.element.getAttribute(attribute)) || 0;
  }

  #read(): (Box | string)[] {
    const { element, tag } = this;
    // Each node that a script touches costs memory, and a long table has a million.
    if (tag === 'td' && element.childElementCount === 0)
      return element.firstChild ? withDrawnSigns([element.textContent], element, tag) : [];
    if (tag === 'svg' && !element.querySelector('text')) return [];
    const isClosed = tag === 'details' && !element.hasAttribute('open');
    let nodes = this.#collect(isClosed ? [...element.querySelectorAll(':scope > summary')] : childrenOf(element), []);
    for (let at = Math.min(nodes.length, CHILDREN_AT_ONCE) - 1; at > 0; at--) {
      const leaf = (nodes[at] as Partial<Box> | undefined)?.element;
      const isSmall = leaf && (leaf.childElementCount === 0 || leaf.localName === 'sup');
      if (isSmall && /^\s*\d[\d,]{0,8}\s*$/.test(leaf.textContent)) nodes = withRaisedDigits(nodes, at);
    }
    return withDrawnSigns(nodes, element, tag);
  }

  #collect(children: Node[], nodes: (Box | string)[]): (Box | string)[] {
    let isDrawn: boolean | undefined;
    for (const node of children) {
      const { nodeType } = node;
      if (nodeType === TEXT_NODE) {
        const { data } = node as Text;
        if (data.trim()) isDrawn ??= drawsOwnText(this.element);
        nodes.push(isDrawn === false ? ' ' : data);
      }
      if (nodeType !== ELEMENT_NODE) continue;
      const child = node as Element;
      const tag = child.localName;
      const role = child.getAttribute('role') ?? '';
      const display = displayOf(child, tag, role);
      if (display === 'none') continue;
      if (tag === 'slot') this.#collect(childrenOf(child), nodes);
      else nodes.push(child === this.#early?.element ? this.#early : new Box(child, this, display, tag, role));
    }
    return nodes;
  }
}

let slots = 0;

/** Works a thing out once for each box. Boxes last for one reading of the page, so nothing goes stale. */
export function per<Value>(compute: (box: Box) => Value): (box: Box) => Value {
  // Kept on the box itself: this is the hottest path, and a WeakMap is slower.
  const slot = slots++;
  return (box) => {
    box.known ??= Array(slots);
    box.known[slot] ??= compute(box);
    return box.known[slot] as Value;
  };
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
export const branchOf = (box: Box, holder: Box): Box | undefined => box.lineage[box.depth - holder.depth - 1];

/** Its children, inside any wrappers. */
export function partsOf(box: Box): Box[] {
  const [only, second] = box.children;
  return only && !second ? partsOf(only) : box.children;
}

/** Tells without reading the box, or counting further. */
export function holdsMoreThan({ element }: Box, elements: number): boolean {
  return element.getElementsByTagName('*').item(elements) !== null;
}

export const isLandmark = ({ tag, role }: Box): boolean =>
  /^(main|aside|dialog|body)$/.test(tag) || /^(main|complementary|dialog)$/.test(role);
/** An accordion calls itself a list of tabs too, but holds their contents. */
export const isNavigation = ({ element, tag, role }: Box): boolean =>
  tag === 'nav' ||
  /^(navigation|menu|menubar)$/.test(role) ||
  (role === 'tablist' && !element.querySelector('[role=tabpanel]'));
export const isHeading = ({ tag, role }: Box): boolean => /^h[1-6]$/.test(tag) || role === 'heading';
export const isGrid = ({ tag, role }: Box): boolean => tag === 'table' || /^(table|grid|treegrid)$/.test(role);
export const isRow = ({ tag, role }: Box): boolean => tag === 'tr' || role === 'row';
export const isControl = ({ tag, role }: Box): boolean =>
  tag === 'a' || tag === 'button' || role === 'button' || role === 'link' || role === 'menuitem';

/** Tells apart the kinds of element that a template repeats. Later classes tend to carry state, such as "odd". */
export const signatureOf = per(
  ({ element, tag }: Box): string =>
    `${tag}.${/\S+/.exec(element.getAttribute('class') ?? '')?.[0].replace(/\d+|odd|even/gi, '') ?? ''}`,
);

/** A fetched page has only the styles that were written into it. */
export function styleOf({ element }: Box): CSSStyleDeclaration {
  return (!hasLayout(element) && (element as HTMLElement).style) || getComputedStyle(element);
}

export const sizeOfType = (box: Box): number => Number.parseFloat(styleOf(box).fontSize) || 0;

export const isStruck: (box: Box) => boolean = per(
  (box: Box): boolean =>
    /^(del|s|strike)$/.test(box.tag) ||
    (box.parent !== undefined && isStruck(box.parent)) ||
    styleOf(box).textDecorationLine.includes('line-through'),
);

const isFilled = ({ backgroundColor }: CSSStyleDeclaration): boolean => !/^$|, 0\)$/.test(backgroundColor);

/** A text on a coloured patch of its own size. */
export const isBadge = per((box: Box): boolean => {
  const isPatch = (each: Box): boolean =>
    each.tag !== 'button' && isFilled(styleOf(each)) && styleOf(each).borderTopLeftRadius !== '0px';
  const { parent, element } = box;
  return (
    isPatch(box) ||
    (parent !== undefined && isPatch(parent) && parent.element.textContent.trim() === element.textContent.trim())
  );
});

/** A control that is drawn as a button, rather than as a link or as plain words (sylius-order). */
export function looksLikeButton(box: Box): boolean {
  return isControl(box) && (isFilled(styleOf(box)) || Number.parseFloat(styleOf(box).borderTopWidth) > 0);
}

export function rectOf(box: Box): DOMRect {
  const first = box.display === 'contents' ? box.children[0] : undefined;
  if (first) return rectOf(first);
  const rect = box.element.getBoundingClientRect();
  // A row whose cells are placed by coordinates has no height of its own.
  if (rect.height === 0 && box.role === 'row')
    rect.height = Math.max(0, ...box.children.map((cell) => rectOf(cell).height));
  return rect;
}

/** Where it stood when first asked. One reading compares each box with many others. */
export const placeOf: (box: Box) => DOMRect = per(rectOf);

/** Whether two things share a line. */
export function areLevel(a: DOMRect, b: DOMRect): boolean {
  return Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > Math.min(a.height, b.height) / 2;
}

/** A picture, or a word such as "more_vert" that an icon font draws as one (semi). */
export function isPicture({ element, tag, role }: Box): boolean {
  if (/^(img|svg|canvas|iframe|object)$/.test(tag)) return true;
  if (role === 'img') return element.textContent.trim().length <= 2;
  if (tag !== 'i' && element.getAttribute('aria-hidden') !== 'true') return false;
  return element.childElementCount === 0 && /^(?:[a-z_]*|\p{So})$/u.test(element.textContent.trim());
}
