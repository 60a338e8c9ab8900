import { type Box, isBadge, lineage } from '../view/box';
import { type Piece, piecesOf } from '../view/pieces';
import { couldLabel, isMarkedAsLabel, isTile, looksLikeLabel, standsAlone } from './labels';
import { prefixOf } from './pairs';

/** The tags between a card and one of its texts. */
export function tagsAbove({ box }: Piece, card: Box): string {
  let tags = '';
  for (let step = box; step !== card && step.parent; step = step.parent) tags += `${step.tag},`;
  return tags;
}

export function pathOf({ box }: Piece, card: Box): string {
  const boxes = lineage(box);
  return boxes
    .slice(0, boxes.indexOf(card))
    .map((each) => `${each.tag}${each.parent?.children.indexOf(each)}`)
    .join('<');
}

function hasRival(text: string, cards: Box[], isLabel: (text: string) => boolean): boolean {
  const holds = (piece: Piece): boolean => piece.text === text || (text.endsWith(' ') && piece.text.startsWith(text));
  const paths = new Set(
    cards.flatMap((card) =>
      piecesOf(card)
        .filter(holds)
        .map((piece) => pathOf(piece, card)),
    ),
  );
  return cards.some(
    (card) =>
      !piecesOf(card).some(holds) &&
      piecesOf(card).some((piece) => !isLabel(piece.text) && paths.has(pathOf(piece, card)) && !isMarkedAsLabel(piece)),
  );
}

/** Words that stay the same from card to card, before something that changes, label it however they look. */
function constantLeads(cards: Box[]): string[] {
  const [first] = cards;
  if (!first || cards.length < 4) return [];
  const texts = cards.map((card) => piecesOf(card).map(({ text }) => text));
  const isEverywhere = (text: string): boolean => texts.every((own) => own.includes(text));
  return piecesOf(first).flatMap((piece, at, pieces) => {
    const next = pieces[at + 1];
    if (!next || /\p{N}/u.test(piece.text) || !couldLabel(piece) || !standsAlone(piece, next)) return [];
    if (!isEverywhere(piece.text)) return [];
    const followers = texts.map((own) => own[own.indexOf(piece.text) + 1]);
    const varies = (text: string | undefined): boolean => text !== undefined && !isEverywhere(text);
    return followers.every(varies) && !isBadge(piece.box) ? piece.text : [];
  });
}

/** Texts that most of these cards repeat as labels. */
export function sharedLabels(cards: Box[]): Set<string> {
  const fewestUses = Math.min(3, cards.length / 2);
  const repeats = Map.groupBy(cards.flatMap(piecesOf), ({ text }) => text);
  const candidates = cards.map((card) => {
    const pieces = piecesOf(card);
    return new Set(
      pieces.flatMap((piece, at) => {
        const [prefix, before] = [prefixOf(piece), pieces[at - 1]];
        if (!prefix && (repeats.get(piece.text)?.length ?? 0) < fewestUses) return [];
        if (looksLikeLabel(pieces, at) || (before && isTile(before, piece))) return piece.text;
        return prefix ? `${prefix} ` : [];
      }),
    );
  });
  const labels = new Set(constantLeads(cards));
  const everywhere = (text: string): boolean => labels.has(text) || candidates.every((own) => own.has(text));
  for (const [text, uses] of Map.groupBy(
    candidates.flatMap((own) => [...own]),
    (text) => text,
  )) {
    // A status can repeat too, but then other cards have something else in its place.
    if (everywhere(text) || (uses.length >= fewestUses && !hasRival(text, cards, everywhere))) labels.add(text);
  }
  return labels;
}
