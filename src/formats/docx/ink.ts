// Text in the colour of what is behind it.
import { blendsIn } from '../colours';
import type { Styles } from './styles';
import { at, attribute, within } from './xml';

const UNKNOWN = 'unknown';

function fillOf(shading: Element | undefined): string | undefined {
  if (!shading || attribute(shading) === 'nil') return undefined;
  if ((attribute(shading) ?? 'clear') !== 'clear') return UNKNOWN;
  const fill = attribute(shading, 'fill');
  return fill === 'auto' ? undefined : fill;
}

const papers = new WeakMap<Element, string | undefined>();

/** A picture or shape behind the text, as on a cover, may lie under any paragraph. */
function paperOf(document: Element): string | undefined {
  if (!papers.has(document)) {
    const hasBackdrop = within(document, 'anchor').some((anchor) =>
      /^(1|true)$/.test(attribute(anchor, 'behindDoc') ?? ''),
    );
    papers.set(document, hasBackdrop ? UNKNOWN : attribute(at(document, 'background'), 'color'));
  }
  return papers.get(document);
}

/** What an element around a paragraph paints behind it. */
function groundOf(element: Element, styles: Styles): string | undefined {
  const name = element.localName;
  if (name === 'txbxContent') return UNKNOWN;
  if (name === 'tc') return fillOf(at(element, 'tcPr', 'shd'));
  if (name === 'document') return paperOf(element);
  if (name === 'tr') return fillOf(at(element, 'tblPrEx', 'shd'));
  if (name !== 'tbl') return undefined;
  // A table's style shades some rows and not others.
  const style = styles.chain(attribute(at(element, 'tblPr', 'tblStyle')));
  return style.some((each) => within(each, 'shd').some(fillOf)) ? UNKNOWN : fillOf(at(element, 'tblPr', 'shd'));
}

/** Whether a run with these properties cannot be seen. Word picks an automatic colour so that it can. */
export function isBlank(run: Map<string, Element>, paragraph: Element, styles: Styles): boolean {
  const ink = attribute(run.get('color')) ?? 'auto';
  if (ink === 'auto') return false;
  const highlight = attribute(run.get('highlight'));
  let ground = highlight && highlight !== 'none' ? highlight : fillOf(run.get('shd'));
  ground ??= fillOf(styles.ofParagraph(paragraph, 'shd'));
  for (let around = paragraph.parentElement; around && !ground; around = around.parentElement)
    ground = groundOf(around, styles);
  // A floating picture or shape may lie behind it.
  return blendsIn(ink, ground ?? 'white') && within(paragraph, 'anchor').length === 0;
}
