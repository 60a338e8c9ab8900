import { clip } from '../../shared/text';

const LONGEST_SHAPE = 40;

/** What a text looks like, with nothing of what it says: "ORD-1042" is "AAA-9999", and "Jo Park" is "Aa Aaaa". */
export function maskedShapeOf(text: string): string {
  return clip(text, LONGEST_SHAPE).replace(/[^\p{P}\p{Sm}\p{Sc}\s]/gu, (sign) => {
    if (/\p{N}/u.test(sign)) return '9';
    return /\p{Lu}/u.test(sign) ? 'A' : /\p{L}/u.test(sign) ? 'a' : '';
  });
}
