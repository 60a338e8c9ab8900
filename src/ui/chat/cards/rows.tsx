import type { JSX } from 'preact';
import { Scroller } from '../scroller';
import { PageText, standing } from './struck';

const FIGURE = /^[^\p{L}\d]*\d[\d\s.,']*[^\p{L}\d]*$/u;

export interface Table {
  /** Empty where the page gives the table no header. */
  columns: string[];
  rows: string[][];
}

export function Rows({ columns, rows }: Table): JSX.Element {
  const width = rows.reduce((most, row) => Math.max(most, row.length), columns.length);
  // The first column names its row, even when it is a number.
  const sides = Array.from({ length: width }, (_, at) =>
    at && rows.every((row) => !row[at] || FIGURE.test(standing(row[at]))) ? 'right' : '',
  );
  return (
    <Scroller>
      <table>
        {columns.some(Boolean) && (
          <thead>
            <tr>
              {sides.map((side, at) =>
                columns[at] ? (
                  <th key={at} class={side}>
                    <PageText text={columns[at]} />
                  </th>
                ) : (
                  <td key={at} />
                ),
              )}
            </tr>
          </thead>
        )}
        <tbody>
          {rows.map((row, line) => (
            <tr key={line}>
              {sides.map((side, at) => (
                <td key={at} class={side}>
                  <bdi>
                    <PageText text={row[at] ?? ''} />
                  </bdi>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
