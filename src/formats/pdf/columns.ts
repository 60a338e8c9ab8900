import type { Line } from './lines';

const PROSE_LENGTH = 25;
const FEWEST_LINES = 10;

const isProse = ({ text }: Line): boolean => text.length >= PROSE_LENGTH && text.includes(' ');

/** Where the right-hand column begins, if sentences on the left keep being interrupted by prose beside them. */
function gutterOf(lines: Line[]): number | undefined {
  const interruptions = lines.filter((line, index) => {
    const before = lines[index - 1];
    if (!before || line.left < before.right || !isProse(before) || !isProse(line)) return false;
    const resumed = lines.slice(index + 1, index + 4).find((later) => later.right < line.left);
    return resumed && /^\p{Ll}/u.test(resumed.text) && Math.abs(resumed.baseline - before.baseline) < before.size * 1.5;
  });
  const first = interruptions.sort((a, b) => a.left - b.left)[interruptions.length >> 3];
  return first && interruptions.length >= FEWEST_LINES ? first.left - first.size / 2 : undefined;
}

/** A few programs draw columns of prose line by line, across the page. This puts one column after the other. */
export function inColumns(lines: Line[]): Line[] {
  const gutter = gutterOf(lines);
  if (gutter === undefined) return lines;
  const ordered: Line[] = [];
  let right: Line[] = [];
  for (const line of lines) {
    if (line.left > gutter) right.push(line);
    else if (line.right < gutter) ordered.push(line);
    else {
      ordered.push(...inColumns(right), line);
      right = [];
    }
  }
  return [...ordered, ...inColumns(right)];
}
