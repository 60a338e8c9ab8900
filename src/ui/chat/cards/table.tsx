import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../../components/button';
import { report } from '../state/screen';
import { Rows, type Table } from './rows';
import { PageText } from './struck';

const SHOWN_ROWS = 100;

const SYMBOL = /\p{Sc}$/u;

export function TableCard({ title, columns, rows, doubts }: Table & { title: string; doubts?: string[] }): JSX.Element {
  const isOneFigure = rows.length === 1 && columns.slice(1).every((column) => column === 'Unit');
  const [value, unit = ''] = (isOneFigure && rows[0]) || [];
  const save = async (): Promise<void> =>
    (await import('../../csv')).downloadTable(title.slice(0, 80) || 'table', [columns, ...rows], doubts);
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
          <bdi>
            <PageText text={value} />
          </bdi>{' '}
          <span class={SYMBOL.test(unit) ? 'symbol' : ''}>{unit}</span>
        </p>
      ) : (
        <Rows columns={columns} rows={rows.slice(0, SHOWN_ROWS)} />
      )}
      {rows.length > SHOWN_ROWS && (
        <footer class="hint">
          The first {SHOWN_ROWS} of {rows.length} rows. The CSV has them all.
        </footer>
      )}
    </div>
  );
}
