import { hasLetter } from '../lexicon/unicode';
import { sizeOfType } from '../view/box';
import type { Piece } from '../view/pieces';
import { headingAround } from '../view/pieces';
import { partsOfTitle } from './address';
import { valuesOf } from './labels';
import type { TicketNumber } from './number';
import { isSubjectLabel, numberIn, says } from './words';

const LARGE_TYPE_RATIO = 1.15;

const isOfDesk = says(['ticket', 'thread', 'mailbox', 'reply', 'comment'], ['orderFiller', 'number']);

/** `pieces` are the texts outside the messages' bodies, and `above` those before the first. */
export function findSubject(pieces: Piece[], above: Piece[], number: TicketNumber | undefined): string {
  const withoutNumber = (text: string): string => {
    const numbered = numberIn(text);
    return numbered && numbered.text === number?.text ? numbered.rest : text;
  };
  const isWords = (text: string): boolean => hasLetter(text) && !isOfDesk(text.replace(/\(\d+\)/, ''));
  const standsOut = ({ box }: Piece): boolean =>
    Boolean(headingAround({ box })) || sizeOfType(box) >= sizeOfType(box.lineage.at(-1) ?? box) * LARGE_TYPE_RATIO;
  // The site's name stands in its banner, or links to its start page.
  const isBrand = ({ box, href }: Piece): boolean =>
    href === '/' || box.element.closest('body > header, [role=banner], aside') !== null;
  const large = above
    .filter((piece) => standsOut(piece) && (piece.box.tag === 'h1' || !isBrand(piece)))
    .map((piece) => ({ piece, text: withoutNumber(piece.text), size: sizeOfType(piece.box) }))
    .filter(({ text }) => isWords(text));
  const titles = partsOfTitle().map(withoutNumber).filter(isWords);
  const afterNumber = large.filter(({ piece }) => number?.piece && above.indexOf(piece) > above.indexOf(number.piece));
  const texts = [
    number?.rest,
    large.find(({ text }) => text === titles[0])?.text,
    valuesOf(pieces, isSubjectLabel)[0]?.text,
    (afterNumber.length > 0 ? afterNumber : large).sort((a, b) => b.size - a.size)[0]?.text,
    titles[0],
  ];
  return texts.find((text) => text && hasLetter(text)) ?? '';
}
