import { type Drawing, MIXED, type Shape, type Text, WHITE } from './drawing';
import { boundsOfText, type Letter, pointAt } from './letters';
import { type Bounds, contains, encloses, touches } from './shapes';

/** Why letters are hidden: the shape that is drawn over them, or anything else. */
type Reason = Shape | 'unseen' | undefined;

// Distances are in font sizes.
/** The corners of a letter's core, from the middle of its foot. No line through the letter reaches them all. */
const CORE = [-0.12, 0.12].flatMap((across) => [0.1, 0.55].map((height) => ({ across, height })));
const SAME_LINE = 0.6;

function fills(shape: Shape, text: Text, { start, end }: Letter): boolean {
  return (
    shape.colour !== MIXED &&
    CORE.every(({ across, height }) => {
      const point = pointAt(text, (start + end) / 2 + across * text.size, height);
      return contains(shape, point) && shape.clips.every((clip) => contains(clip, point));
    })
  );
}

const reaches = (shape: Shape, bounds: Bounds): boolean =>
  touches(shape.bounds, bounds) && shape.clips.every((clip) => touches(clip.bounds, bounds));

/** A reason for each letter, or none if all are seen. */
function reasonsFor(text: Text, shapes: Shape[]): Reason[] | undefined {
  const bounds = boundsOfText(text);
  const { letters, colour, clips, depth } = text;
  if (text.isOnHiddenLayer) return letters.map(() => 'unseen');
  const cuts = clips.filter((clip) => !encloses(clip.bounds, bounds));
  const [under, over]: [Shape[], Shape[]] = [[], []];
  for (const [index, shape] of shapes.entries()) if (reaches(shape, bounds)) (index < depth ? under : over).push(shape);
  const mayBeBlank = !colour || colour === WHITE || under.some((shape) => shape.colour === colour);
  if (!mayBeBlank && over.length === 0 && cuts.length === 0) return undefined;

  function isBlank(letter: Letter): boolean {
    // Text recognition lays its reading under a scan, or with no ink over a scan or over letters drawn as shapes.
    if (over.some(({ isPicture }) => isPicture)) return false;
    if (!colour) return [...under, ...over].every((shape) => shape.colour === WHITE);
    const own = boundsOfText(text, [letter]);
    const ground = under.findLast((shape) =>
      shape.colour === colour ? fills(shape, text, letter) : reaches(shape, own),
    );
    return (ground?.colour ?? WHITE) === colour && colour !== MIXED;
  }
  const isCutOff = (letter: Letter): boolean =>
    cuts.some((clip) => !touches(clip.bounds, boundsOfText(text, [letter])));
  return letters.map(
    (letter) =>
      over.find((shape) => fills(shape, text, letter)) ??
      (isCutOff(letter) || (mayBeBlank && isBlank(letter)) ? 'unseen' : undefined),
  );
}

/** A text in stretches that are seen, or hidden for one reason. */
function partsOf(text: Text, reasons?: Reason[]): { text: Text; reason?: Reason }[] {
  if (!reasons) return [{ text }];
  const starts = reasons.flatMap((reason, at) => (at === 0 || reason !== reasons[at - 1] ? at : []));
  return starts.map((start, at) => ({
    text: { ...text, letters: text.letters.slice(start, starts[at + 1]) },
    reason: reasons[start],
  }));
}

/** A correction is written on the patch that covers the old words. */
function corrects(text: Text, old: Text, patch: Shape): boolean {
  const [x, y] = [text.origin[0] - old.origin[0], text.origin[1] - old.origin[1]];
  const isOnLine = Math.abs(x * old.forward[1] - y * old.forward[0]) < old.size * SAME_LINE;
  return text.depth > old.depth && isOnLine && fills(patch, text, text.letters[0] as Letter);
}

function onPage(text: Text, page: Bounds): Text {
  if (encloses(page, boundsOfText(text))) return text;
  return { ...text, letters: text.letters.filter((letter) => touches(boundsOfText(text, [letter]), page)) };
}

/** The text that can be seen on the page, and whether any there cannot. */
export function seenIn({ texts, shapes }: Drawing, page: Bounds): { seen: Text[]; hasHidden: boolean } {
  const parts = texts
    .map((text) => onPage(text, page))
    .flatMap((text) => (text.letters.length > 0 ? partsOf(text, reasonsFor(text, shapes)) : []));
  const unplaced = new Set(parts.flatMap(({ text, reason }) => (reason ? [] : text)));
  const seen = parts.flatMap(({ text, reason }) => {
    if (typeof reason !== 'object') return unplaced.delete(text) ? text : [];
    return [...unplaced]
      .filter((other) => corrects(other, text, reason) && unplaced.delete(other))
      .map((other) => ({ ...other, tag: other.tag ?? text.tag }));
  });
  return {
    seen: seen,
    hasHidden: parts.some(({ text, reason }) => reason && text.letters.some(({ text }) => text.trim())),
  };
}
