// Whether a page's text, as read_page renders it, shows a value under a label.

/** Direction marks are not displayed, and results leave them out. */
export const plain = (text: string) =>
  text
    .replace(/[\u200e\u200f]/g, '')
    .replace(/\s+/g, ' ')
    .trim();

/** "[Tracking](e4)" gives "Tracking". */
export const withoutMarks = (text: string) => text.replace(/\[([^[\]]*)\]\([a-z]+\d+[^)]*\)/g, '$1');

/** A label that CSS shows in capitals is right in either case. */
export const spellingsOf = (label: string) => [...new Set([label, label.toUpperCase()])].map(plain);

const literal = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

const cellsOf = (line: string) =>
  line
    .replace(/^(\||#+ |- )/, '')
    .split('|')
    .map(plain);

export function showsPair(text: string, label: string, value: string): boolean {
  const name = `(?:${spellingsOf(label).map(literal).join('|')})`;
  // "$12" is not shown by "$12.50".
  const whole = `${literal(plain(value))}(?![\\p{L}\\p{N}]|[.,]\\d)`;
  const beside = new RegExp(`(?<![\\p{L}\\p{N}])${name}[\\s:：|]+${whole}`, 'u');
  const [heading, start] = [new RegExp(`^${name} ?[:：]?$`, 'u'), new RegExp(`^${whole}`, 'u')];
  const rows = withoutMarks(text)
    .split('\n')
    .filter((line) => !/^[\s|-]*$/.test(line))
    .map(cellsOf);
  return rows.some((cells, line) => {
    const isUnder = cells.some((cell, column) => heading.test(cell) && start.test(rows[line + 1]?.[column] ?? ''));
    // A line of totals may have a remark in the middle: "Subtotal | 7 items | $230.50".
    const isAcross = cells.length === 3 && heading.test(cells[0]) && start.test(cells[2]);
    return isUnder || isAcross || beside.test(cells.join('|'));
  });
}
