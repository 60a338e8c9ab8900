import { asForeign, type FrameAddress } from '../frames/find';
import { isReached } from '../frames/reach';
import { isSensitiveField } from '../sensitive';
import { secretsIn } from '../sensitive/printed';
import { isField, namesOf } from '../view/controls';
import { mayBePainted } from '../view/shown';
import { ancestry, childrenOf, columnLabelOf } from '../view/tree';

const CHARACTERS_BEFORE = 100;

interface Piece {
  start: number;
  end: number;
  holder: Element;
}

function isSecret(element: Element, reached: FrameAddress[]): boolean {
  if (element.localName === 'embed' || element.localName === 'object') return true;
  if (element.localName === 'iframe' || element.localName === 'frame') {
    const frame = element as HTMLIFrameElement;
    const foreign = asForeign(frame);
    return foreign ? !isReached(foreign, reached) : frame.contentDocument?.contentType === 'application/pdf';
  }
  if (!isField(element)) return element.hasAttribute('contenteditable') && isSensitiveField(element);
  const shown = element instanceof HTMLSelectElement ? (element.selectedOptions[0]?.label ?? '') : element.value;
  return isSensitiveField(element) || secretsIn(shown, namesOf(element)[0]).length > 0;
}

/** The elements of this frame that a screenshot must not show. */
export function findSecrets(reached: FrameAddress[]): Set<Element> {
  const secrets = new Set<Element>();
  const pieces: Piece[] = [];
  // One text for the whole frame, because a payment card number may be spread over several elements.
  let text = '';
  const visit = (element: Element): void => {
    if (!mayBePainted(element)) return;
    if (isSecret(element, reached)) secrets.add(element);
    // What follows a field is not the value of the label before it.
    if (isField(element)) {
      text += '[] ';
      return;
    }
    if (element.localName === 'td') text += '|';
    for (const node of childrenOf(element)) {
      if (node instanceof Element) visit(node);
      else if (node instanceof Text && node.data.trim()) {
        const start = text.length;
        text += `${node.data.replace(/\s+/g, ' ').trim()} `;
        pieces.push({ start, end: text.length, holder: element });
      }
    }
  };
  visit(document.documentElement);

  let first = 0;
  for (const { start, end, isPaymentCard } of secretsIn(text)) {
    while ((pieces[first] as Piece).end <= start) first++;
    // Its column may say that it is an order's number.
    const label = isPaymentCard ? columnLabelOf((pieces[first] as Piece).holder) : '';
    const own = text.slice(Math.max((pieces[first] as Piece).start, start - CHARACTERS_BEFORE), end);
    if (label && secretsIn(own, label).length === 0) continue;
    for (let at = first; (pieces[at]?.start ?? end) < end; at++) {
      const { holder } = pieces[at] as Piece;
      secrets.add(ancestry(holder).find((it) => it.checkVisibility()) ?? holder);
    }
  }
  return secrets;
}
