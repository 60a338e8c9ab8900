import { commonAncestor } from '../view/box';
import type { Piece } from '../view/pieces';
import type { Test } from './words';

/** How far above a label the box that also holds its value may be. */
const MOST_LEVELS = 4;

export interface Value extends Piece {
  /** Its place among the pieces. */
  at: number;
}

/** What follows each such label: after its colon, or as the next text. */
export function valuesOf(pieces: Piece[], isLabel: Test): Value[] {
  return pieces.flatMap((piece, at) => {
    const [, label = '', rest] = /^([^:：]{1,40})(?:[:：]\s*(.*))?$/.exec(piece.text) ?? [];
    if (!isLabel(label)) return [];
    if (rest) return { ...piece, text: rest, at };
    const next = pieces[at + 1];
    if (!next || piece.isControl || /[:：]$/.test(next.text)) return [];
    return piece.box.depth - commonAncestor(piece.box, next.box).depth <= MOST_LEVELS ? { ...next, at: at + 1 } : [];
  });
}
