import { LOAD_MORE, NEXT, PREVIOUS } from '../lexicon/controls';
import { fold, wordsOf } from '../lexicon/fold';
import { Box, signatureOf } from '../view/box';
import { controlKindOf, isDisabled } from '../view/controls';
import { textOf } from '../view/pieces';
import { maskedShapeOf } from './shape';

/** Characters, for one frame. */
const OUTLINE_LIMIT = 24_000;
const DEEPEST = 60;
const MOST_CELLS = 60;
const MOST_CLASSES = 4;
const OPENING_NODES = 12;
const OPENING_CHARACTERS = 200;
const LONGEST_IGNORED_WORD = 2;
/** Shown from each end of a run of repeats, where a header, a total or a pager's arrows stand. */
const SAMPLES = [2, 1];

const PLAIN_NAME = /^(?!.*\d{3})[a-z_][\w-]{0,39}$/i;
const STRUCTURAL = /^(orders?|rows?|items?|list|table|page|next|prev|previous|more|total|number|status|date)$/;
const ATTRIBUTES = ['role', 'rel', 'type', 'data-testid'];
/** A few words, with no figure, no email and nothing after a colon. */
const COLUMN_NAME = /^(?=.{1,40}$)[^\s\p{N}@:]+( [^\s\p{N}@:]+){0,3}:?$/u;
const PAGING = [NEXT, PREVIOUS, LOAD_MORE];

const isCell = ({ tag, role }: Box): boolean => tag === 'td' || tag === 'th' || /cell$|header$/.test(role);

/** Elsewhere a `<th>` heads a row or a group of rows, often with a customer's name. */
function isColumnHeader(box: Box): boolean {
  if (box.role === 'columnheader') return true;
  const { tag, parent: row } = box;
  if (tag !== 'th' || !row || box.element.matches('[scope^=row]')) return false;
  const isFirst = row.parent?.tag === 'thead' || row.element.closest('table')?.rows[0] === row.element;
  return isFirst && row.children.filter((cell) => cell.tag === 'th').length > 1;
}

/** A site may build a class or an id from a value, as in "customer-jo-park". */
function namesOfStructure({ element }: Box): (name: string) => boolean {
  const opening = [...element.childNodes]
    .slice(0, OPENING_NODES)
    .map(({ textContent }) => textContent?.trim().slice(0, OPENING_CHARACTERS));
  const said = wordsOf(opening.join(' ')).filter(
    (word) => word.length > LONGEST_IGNORED_WORD && !STRUCTURAL.test(word),
  );
  return (name) => PLAIN_NAME.test(name) && !said.some((word) => name.toLowerCase().includes(word));
}

function selectorOf(box: Box, isRepeated: boolean): string {
  const { element, tag } = box;
  const isStructure = namesOfStructure(box);
  const classes = [...element.classList].filter(isStructure).slice(0, MOST_CLASSES);
  const attributes = ATTRIBUTES.flatMap((name) => {
    const value = element.getAttribute(name) ?? '';
    return (name === 'data-testid' ? isStructure(value) : PLAIN_NAME.test(value)) ? `[${name}=${value}]` : [];
  });
  const id = !isRepeated && isStructure(element.id) ? `#${element.id}` : '';
  return [tag, id, ...classes.map((name) => `.${name}`), ...attributes].join('');
}

/** A control keeps a name only if the whole of it is a known way to say "next", "previous" or "load more". */
function pagingNamesOf(box: Box): string {
  const { element } = box;
  if (!/^(button|link)$/.test(controlKindOf(element) ?? '')) return '';
  const isPaging = (name: string): boolean => PAGING.some((wording) => wording.test(fold(name)));
  const text = textOf(box).replace(/\p{N}/gu, '9');
  const labels = ['aria-label', 'title'].flatMap((attribute) => {
    const name = element.getAttribute(attribute) ?? '';
    return !/\p{N}/u.test(name) && isPaging(name) ? `[${attribute}="${name}"]` : [];
  });
  return [...labels, isPaging(text) ? `:text("${text}")` : '', isDisabled(element) ? ' (disabled)' : ''].join('');
}

function saidBy(box: Box): string {
  const header = isColumnHeader(box) ? textOf(box) : '';
  if (COLUMN_NAME.test(header)) return `header ${JSON.stringify(header)}`;
  const own = box.nodes.filter((node) => typeof node === 'string').join(' ');
  const shape = maskedShapeOf(own.replace(/\s+/g, ' ').trim());
  return shape && JSON.stringify(shape);
}

/** A page's sections may be bare `<div>`s, so repeats must also be alike in what they hold and in size. */
function templateOf(box: Box): string {
  const { element } = box;
  const tags = new Set([...element.children].map(({ localName }) => localName));
  const size = Math.round(Math.log2(1 + element.getElementsByTagName('*').length) / 2);
  return `${signatureOf(box)} ${size} ${[...tags]}`;
}

/** For each child, all that repeat its template. */
function repeatsIn({ children }: Box): Box[][] {
  const templates = children.map(templateOf);
  const kinds = Map.groupBy(children, (_, index) => templates[index]);
  return templates.map((template) => kinds.get(template) as Box[]);
}

function write(root: Box, samples: number): string {
  const lines: string[] = [];
  let length = 0;
  const add = (depth: number, text: string): void => {
    length += depth + text.length + 1;
    lines.push(' '.repeat(depth) + text);
  };
  const visit = (box: Box, place: string, isRepeated: boolean): void => {
    if (length > OUTLINE_LIMIT || box.depth > DEEPEST) return;
    add(box.depth, [selectorOf(box, isRepeated) + place + pagingNamesOf(box), saidBy(box)].join(' ').trimEnd());
    const repeats = repeatsIn(box);
    const seen = new Map<Box[], number>();
    for (const [index, child] of box.children.entries()) {
      const kind = repeats[index] as Box[];
      const rank = seen.get(kind) ?? 0;
      seen.set(kind, rank + 1);
      // Cells are alike in all but what they hold, and each may be the number.
      const areParts = kind.length <= MOST_CELLS && (isCell(child) || (isRepeated && child.children.length < 2));
      const isLong = !areParts && kind.length > samples * 2 + 1;
      if (!isLong || rank < samples || rank >= kind.length - samples) {
        const hasTwin = box.children.some((other) => other !== child && other.tag === child.tag);
        const nth = hasTwin ? [...(child.element.parentNode?.children ?? [])].indexOf(child.element) + 1 : 0;
        visit(child, nth ? `:nth-child(${nth})` : '', isRepeated || (kind.length > 1 && child.children.length > 1));
      } else if (rank === samples) {
        add(child.depth, `… ${kind.length - samples * 2} more like it, ${kind.length} in all`);
      }
    }
  };
  visit(root, '', false);
  return lines.join('\n');
}

/** The page's structure, an element a line. Of its words, only column headers and paging controls' names are kept. */
export function outlineOfPage(): string {
  const root = new Box(document.body);
  let outline = '';
  for (const samples of SAMPLES) {
    outline = write(root, samples);
    if (outline.length <= OUTLINE_LIMIT) return outline;
  }
  return `${outline.slice(0, outline.lastIndexOf('\n', OUTLINE_LIMIT))}\n… the rest of the page is cut`;
}
