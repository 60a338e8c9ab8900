import { hasLayout } from './shown';

/** As much of a `Box` as is needed here, since a box calls this while it is read. */
interface Drawn {
  element: Element;
  tag: string;
  display: string;
  parent?: Drawn;
  nodes: Node[];
}

type Node = Drawn | string;

const rawTextOf = (node: Node): string => (typeof node === 'string' ? node : node.nodes.map(rawTextOf).join(''));

function isRaised({ element, tag, display, parent }: Drawn, previous: Node, before: string): boolean {
  if (tag === 'sup') return true;
  if (!hasLayout(element)) return /super|top/.test((element as HTMLElement).style.verticalAlign);
  const neighbour = typeof previous === 'string' ? (parent as Drawn).element : previous.element;
  const [own, other] = [getComputedStyle(element), getComputedStyle(neighbour)];
  const isSmaller = Number.parseFloat(own.fontSize) < Number.parseFloat(other.fontSize);
  // Longer numbers in smaller type are as a rule figures of their own.
  if (element.textContent.trim().length > 2) return display === 'inline' && own.verticalAlign === 'super';
  if (display === 'inline') return isSmaller || /super|top/.test(own.verticalAlign);
  // Boxes of their own may be two cells, unless they touch and make a price.
  const gap = element.getBoundingClientRect().left - neighbour.getBoundingClientRect().right;
  return isSmaller && /\p{Sc}/u.test(before) && (typeof previous === 'string' || Math.abs(gap) < 4);
}

/** Writes raised digits out, so that they never run on from a number: cents as "$19.99", a footnote's mark as "^1". */
export function withRaisedDigits<Box extends Drawn>(nodes: (Box | string)[], at: number): (Box | string)[] {
  const [box, lead] = [nodes[at] as Box, nodes.slice(Math.max(0, at - 2), at)];
  const [digits, before] = [box.element.textContent.trim(), lead.map(rawTextOf).join('')];
  const last = lead.at(-1) as Node;
  if (box.tag === 'sup' && typeof last === 'string' && last !== last.trimEnd() && /\d\s+$/.test(before))
    return withRaisedDigits(nodes.with(at - 1, last.trimEnd()), at);
  if (!/\d$/.test(before) || !isRaised(box, last, before)) return nodes;
  if (!/^\d{2,3}$/.test(digits) || /[.,]\d\d$|#\d+$/.test(before)) return nodes.with(at, `^${digits}`);
  const cents = (/\.\d{3}$/.test(before) ? ',' : '.') + digits;
  return box.display === 'inline'
    ? nodes.with(at, cents)
    : nodes.toSpliced(at - lead.length, lead.length + 1, before + cents);
}
