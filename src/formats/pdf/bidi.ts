import bidiFactory from 'bidi-js';

const bidi = bidiFactory();

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/g;
const SHAPED = /[\ufb1d-\ufdff\ufe70-\ufefc]+/g;
const ARABIC_MARK = '\u061c';

export const hasRightToLeft = (text: string): boolean => text.search(RIGHT_TO_LEFT) >= 0;

/** Whether more than this share of the letters are written from the right. */
export const isRightToLeft = (text: string, share = 0.5): boolean =>
  hasRightToLeft(text) && (text.match(RIGHT_TO_LEFT)?.length ?? 0) > (text.match(/\p{L}/gu)?.length ?? 0) * share;

/** Reordering is its own inverse, for the text of one line. */
function reorder(text: string, direction: 'ltr' | 'rtl'): string {
  const order = bidi.getReorderedIndices(text, bidi.getEmbeddingLevels(text, direction));
  return order.map((index) => text[index]).join('');
}

/** Typed text, or the letters of one ligature, as they are seen from the left. */
export const visualOrder = (text: string, direction: 'ltr' | 'rtl'): string =>
  hasRightToLeft(text) ? reorder(text, direction) : text;

/** A line as it is read, from its characters as they are seen. */
export function readingOrder(seen: string, isOnMirroredPage: boolean): string {
  if (!hasRightToLeft(seen)) return seen;
  const direction = isRightToLeft(seen, isOnMirroredPage ? 0.25 : 0.5) ? 'rtl' : 'ltr';
  // Figures are ordered differently after an Arabic letter, which may stand on their right.
  const context = direction === 'rtl' && /\p{sc=Arabic}/u.test(seen) ? ARABIC_MARK : '';
  const text = reorder(context + seen, direction).replace(ARABIC_MARK, '');
  // Some files name a bracket by its shape, and others by its meaning.
  const isInsideOut = /^[^([]*[)\]].*[([][^)\]]*$/.test(text);
  const turned = isInsideOut ? text.replace(/[()[\]]/g, (bracket) => bidi.getMirroredCharacter(bracket) ?? '') : text;
  return turned.replace(SHAPED, (letters) => letters.normalize('NFKC'));
}
