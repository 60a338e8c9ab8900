/** Prints a Markdown table: labels in the first column, figures in the others. */
export function print(head: string[], rows: unknown[][]): void {
  const lines = [head, head.map((_, column) => (column ? '--:' : '---')), ...rows];
  console.log(`${lines.map((line) => `| ${line.join(' | ')} |`).join('\n')}\n`);
}

export const whole = (number: number): string => Math.round(number).toLocaleString('en');

export const percentile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.min(Math.floor(values.length * share), values.length - 1)];

export const median = (values: number[]): number => percentile(values, 0.5);

/** The results of `runs` calls, made one after another. */
export async function repeat<Result>(runs: number, once: () => Result | Promise<Result>): Promise<Result[]> {
  const results: Result[] = [];
  while (results.length < runs) results.push(await once());
  return results;
}

/** A table that is measured a column at a time. */
export class Columns {
  #rows = new Map<string, Map<string, string>>();

  set(row: string, column: string, cell: string): void {
    this.#rows.set(row, (this.#rows.get(row) ?? new Map()).set(column, cell));
  }

  print(title: string): void {
    const columns = [...new Set([...this.#rows.values()].flatMap((cells) => [...cells.keys()]))];
    print(
      [title, ...columns],
      [...this.#rows].map(([row, cells]) => [row, ...columns.map((column) => cells.get(column) ?? '')]),
    );
  }
}
