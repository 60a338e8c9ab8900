import { isEditor } from '../editor/editors';
import { Box, isControl } from '../view/box';
import { type Piece, piecesOf, piecesOutside, shownText } from '../view/pieces';

const MOST_CHILDREN = 400;
const MOST_ROWS = 30;
const MOST_CELLS_IN_A_MESSAGE = 4;

/** No thread is this long, or a table of so many columns. Every message waits for the page to be surveyed. */
function isLongList({ element, tag }: Box): boolean {
  const { childElementCount: count, children } = element;
  if (count > MOST_CHILDREN) return true;
  return (
    tag === 'tbody' &&
    count > MOST_ROWS &&
    [...children].every((row) => row.childElementCount > MOST_CELLS_IN_A_MESSAGE)
  );
}

/** What a frame of this site shows. Mail in HTML is often kept in one. */
function framedPieces({ element }: Box): Piece[] {
  const body = (element as HTMLIFrameElement).contentDocument?.body;
  return body && !body.isContentEditable ? piecesOf(new Box(body)) : [];
}

/** The page's texts in order, with one for each frame that shows any, and its editors and controls. */
export function surveyPage(root: Box): { pieces: Piece[]; editors: Box[]; controls: Box[] } {
  const [editors, controls, frames, skipped] = [[], [], [], []] as [Box[], Box[], Box[], Box[]];
  const visit = (box: Box): void => {
    if (isLongList(box)) skipped.push(box);
    else if (isEditor(box.element)) editors.push(box);
    else if (box.tag === 'iframe') frames.push(box);
    else {
      if (isControl(box) || box.role === 'tab' || box.tag === 'input') controls.push(box);
      box.children.forEach(visit);
    }
  };
  visit(root);
  const pieces = piecesOutside(root, new Set([...skipped, ...editors]));
  for (const box of frames) {
    const text = framedPieces(box).map(shownText).join('\n');
    const follows = ({ box: { element } }: Piece): boolean =>
      Boolean(box.element.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING);
    const at = pieces.findIndex(follows);
    if (text) pieces.splice(at < 0 ? pieces.length : at, 0, { text, box, isControl: false });
  }
  return { pieces, editors, controls };
}
