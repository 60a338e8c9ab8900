import { type Line, textOf } from './lines';
import { type Group, overlap } from './runs';

export interface Paragraph {
  text: string;
  size: number;
  role?: Group['role'];
}

export const BULLET = /^[•◦▪■●○‣∙➢►] /;
export const MARKER =
  /^(?:[•◦▪■●○‣∙➢►☐☑☒✓o–*-]|\(?(?:\d{1,3}|[a-zA-Z]|[ivxIVX]{2,5})[.)]|\d{1,2}(?:\.\d{1,2})+\.?|\d{1,2}) /;
const SURE_MARKER = /^(?:[•◦▪■●○‣∙➢►☐☑☒✓-]|\*+|[⁰¹²³⁴-⁹]+) /;
export const ENDED = /[.!?:;。！？]["”’)]?[⁰¹²³⁴-⁹]*$/;

// Distances are in font sizes.
const SINGLE_SPACED = 1.6;
const DOUBLE_SPACED = 2.6;
const NARROWEST_COLUMN = 11;
const DEEPEST_INDENT = 8;
const LONG_LINE = 25;
const NEIGHBOURS = 8;

/** Whether the line ends because the next word would not have fitted. */
function isFull(lines: Line[], index: number, next: Line, slack: number): boolean {
  const line = lines[index] as Line;
  const near = lines
    .slice(Math.max(0, index - NEIGHBOURS), index + NEIGHBOURS)
    .filter(({ left, size }) => Math.abs(left - line.left) < size * 5 && Math.abs(size - line.size) < line.size / 4);
  const margin = Math.max(...near.map(({ right }) => right));
  const word = next.text.includes(' ') || /^[\0-\u0fff]/.test(next.text) ? `${next.text} `.indexOf(' ') : 1;
  const needed = ((next.right - next.left) * (word + 1)) / next.text.length + line.size * slack;
  return line.right + needed > margin && margin - line.left > line.size * NARROWEST_COLUMN;
}

function continues(lines: Line[], index: number, first: Line): boolean {
  const [line, next] = [lines[index - 1], lines[index]] as [Line, Line];
  if (line.group !== next.group || Math.abs(line.size - next.size) > line.size * 0.12) return false;
  if (line.group?.role === 'heading') return true;
  if (SURE_MARKER.test(next.text) || !/[\p{L}\d]/u.test(line.text) || !/[\p{L}\d]/u.test(next.text)) return false;
  if (line.text.includes(' | ') || next.text.includes(' | ')) return false;
  const isEnded = ENDED.test(line.text);
  const isNumbered = MARKER.test(next.text) && !/^[\d.]*\d /.test(next.text);
  if (isNumbered && (isEnded || MARKER.test(first.text))) return false;
  const pitch = (next.baseline - line.baseline) / line.size;
  const isMidSentence = !isEnded && /^\p{Ll}/u.test(next.text);
  // The top of the next column.
  if (pitch < 0) return isMidSentence && next.left > line.right;
  // A paragraph's first line may be indented, but so is what stands under a term.
  const isProse = line.right - line.left > line.size * LONG_LINE || next.right > line.right - line.size * 2;
  if (overlap(line, next) <= 0 || line.left - next.left > line.size * (isMidSentence || isProse ? DEEPEST_INDENT : 0.5))
    return false;
  if (pitch > (isMidSentence || line.group ? DOUBLE_SPACED : SINGLE_SPACED)) return false;
  if (isEnded && line !== first && next.left - line.left > line.size * 0.8) return false;
  return isFull(lines, index - 1, next, isMidSentence ? 4 : 1) || (isMidSentence && /\p{L}[-‐]$/u.test(line.text));
}

/** Joins the lines that the page's width broke, so that a paragraph is quoted whole. */
export function paragraphsOf(lines: Line[]): Paragraph[] {
  const stacks: Line[][] = [];
  for (const [index, line] of lines.entries()) {
    const stack = stacks.at(-1);
    if (stack && continues(lines, index, stack[0] as Line)) stack.push(line);
    else stacks.push([line]);
  }
  return stacks.map((stack, index) => {
    const { size, group } = stack[0] as Line;
    const isFirstOfGroup = group !== stacks[index - 1]?.[0]?.group;
    return { text: textOf(stack), size, role: group?.role === 'item' && !isFirstOfGroup ? 'text' : group?.role };
  });
}
