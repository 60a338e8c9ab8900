import type { JSX } from 'preact';
import type { Order } from '../../../shared/card';
import { Rows } from './rows';
import { PageText } from './struck';
import './order-page.css';

const SHORT_LINES = 8;
const SHORT_LENGTH = 500;
/** With its space, so that "#1042" is a number. */
const HEADING = /^#+ /;

function Lines({ lines }: { lines: string[] }): JSX.Element {
  return (
    <div class="page-lines">
      {lines.map((line, index) => {
        const Line = HEADING.test(line) ? 'h3' : 'p';
        return (
          <Line key={index} dir="auto">
            <PageText text={line.replace(HEADING, '')} />
          </Line>
        );
      })}
    </div>
  );
}

/** What an order's own page holds besides its labelled fields. */
export function OrderPage({ order: { tables = [], text = '', facts } }: { order: Order }): JSX.Element {
  const lines = text.split('\n').filter((line) => line.trim());
  const isLong = lines.length > SHORT_LINES || text.length > SHORT_LENGTH;
  return (
    <>
      {tables.map((table, index) => (
        <Rows key={index} {...table} />
      ))}
      {isLong ? (
        // On a page that labels only figures, the status and the customer are in its text.
        <details class="page-rest" open={!facts.some(({ value }) => /\p{L}{4}/u.test(value))}>
          <summary>The rest of the page</summary>
          <Lines lines={lines} />
        </details>
      ) : (
        lines.length > 0 && <Lines lines={lines} />
      )}
    </>
  );
}
