import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../../components/button';
import { Scroller } from '../scroller';
import { report } from '../state/screen';

const SHOWN_ROWS = 100;

export function TableCard({
  title,
  columns,
  rows,
}: {
  title: string;
  columns: string[];
  rows: string[][];
}): JSX.Element {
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
      <Scroller>
        <table>
          <thead>
            <tr>{columns.map((column, index) => (column ? <th key={index}>{column}</th> : <td key={index} />))}</tr>
          </thead>
          <tbody>
            {rows.slice(0, SHOWN_ROWS).map((row, line) => (
              <tr key={line}>
                {row.map((cell, index) => (
                  <td key={index}>
                    <bdi>{cell}</bdi>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {rows.length > SHOWN_ROWS && (
        <footer class="hint">
          The first {SHOWN_ROWS} of {rows.length} rows. The CSV has them all.
        </footer>
      )}
    </div>
  );
}
