import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../../components/button';
import { Scroller } from '../scroller';
import { report } from '../state/screen';

const SHOWN_ROWS = 100;

const FIGURE = /^[^\p{L}\d]*\d[\d\s.,']*[^\p{L}\d]*$/u;
const SYMBOL = /\p{Sc}$/u;

interface Table {
  columns: string[];
  rows: string[][];
}

function Rows({ columns, rows }: Table): JSX.Element {
  const shown = rows.slice(0, SHOWN_ROWS);
  // The first column names its row, even when it is a number.
  const sides = columns.map((_, at) => (at && shown.every((row) => !row[at] || FIGURE.test(row[at])) ? 'right' : ''));
  return (
    <Scroller>
      <table>
        <thead>
          <tr>
            {columns.map((column, at) =>
              column ? (
                <th key={at} class={sides[at]}>
                  {column}
                </th>
              ) : (
                <td key={at} />
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {shown.map((row, line) => (
            <tr key={line}>
              {row.map((cell, at) => (
                <td key={at} class={sides[at]}>
                  <bdi>{cell}</bdi>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

export function TableCard({ title, columns, rows }: Table & { title: string }): JSX.Element {
  const isOneFigure = rows.length === 1 && columns.slice(1).every((column) => column === 'Unit');
  const [value, unit = ''] = (isOneFigure && rows[0]) || [];
  const save = async (): Promise<void> =>
    (await import('../../csv')).downloadCsv(`${title.slice(0, 80) || 'table'}.csv`, [columns, ...rows]);
  return (
    <div class="card">
      <header>
        <h2 dir="auto">{title}</h2>
        <Button small variant="quiet" icon={Download} aria-label="Download CSV" onClick={() => report(save())}>
          CSV
        </Button>
      </header>
      {value ? (
        <p class="figure">
          <bdi>{value}</bdi> <span class={SYMBOL.test(unit) ? 'symbol' : ''}>{unit}</span>
        </p>
      ) : (
        <Rows columns={columns} rows={rows} />
      )}
      {rows.length > SHOWN_ROWS && (
        <footer class="hint">
          The first {SHOWN_ROWS} of {rows.length} rows. The CSV has them all.
        </footer>
      )}
    </div>
  );
}
