import type { JSX } from 'preact';

const BULLET = /^[-*•] /;
const CELL_BREAK = ' | ';
/** Outer bars let a row begin or end with an empty cell. */
const BARRED = /^\|(.*)\|$/;

type Kind = 'line' | 'item' | 'row';

function kindOf(line: string): Kind {
  if (BULLET.test(line)) return 'item';
  return line.includes(CELL_BREAK) || BARRED.test(line) ? 'row' : 'line';
}

const cellsOf = (line: string): string[] => BARRED.exec(line)?.[1]?.split('|') ?? line.split(CELL_BREAK);

function runsOf(text: string): { kind: Kind; lines: string[] }[] {
  const runs: ReturnType<typeof runsOf> = [];
  for (const line of text.split('\n')) {
    const kind = kindOf(line);
    const last = runs.at(-1);
    if (last?.kind === kind) last.lines.push(line);
    else runs.push({ kind, lines: [line] });
  }
  return runs;
}

/** A passage is stored as plain lines. Its lists and tables are drawn as such again. */
export function PassageText({ text }: { text: string }): JSX.Element {
  return (
    <>
      {runsOf(text).map(({ kind, lines }, run) => {
        if (kind === 'item') {
          return (
            <ul key={run} dir="auto">
              {lines.map((line, at) => (
                <li key={at}>{line.replace(BULLET, '')}</li>
              ))}
            </ul>
          );
        }
        if (kind === 'row' && (lines.length > 1 || BARRED.test(lines[0] ?? ''))) {
          const rows = lines.map(cellsOf);
          const width = Math.max(...rows.map((cells) => cells.length));
          return (
            <table key={run} dir="auto">
              <tbody>
                {rows.map((cells, at) => (
                  <tr key={at}>
                    {cells.map((cell, column) => (
                      <td key={column} colSpan={cells.length === 1 ? width : 1}>
                        {cell.trim()}
                      </td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          );
        }
        return lines.map((line, at) => (
          <p key={`${run} ${at}`} dir="auto">
            {line}
          </p>
        ));
      })}
    </>
  );
}
