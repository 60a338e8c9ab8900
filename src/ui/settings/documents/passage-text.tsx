import type { JSX } from 'preact';

const BULLET = /^[-*•] /;
const CELL_BREAK = ' | ';

type Kind = 'line' | 'item' | 'row';

function kindOf(line: string): Kind {
  if (BULLET.test(line)) return 'item';
  return line.includes(CELL_BREAK) ? 'row' : 'line';
}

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
        if (kind === 'row' && lines.length > 1) {
          return (
            <table key={run} dir="auto">
              <tbody>
                {lines.map((line, at) => (
                  <tr key={at}>
                    {line.split(CELL_BREAK).map((cell, column) => (
                      <td key={column}>{cell}</td>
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
