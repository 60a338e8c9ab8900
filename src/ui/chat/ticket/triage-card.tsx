import type { JSX } from 'preact';
import type { TriageRow } from '../../../shared/card';
import { webAddress } from '../link';
import { Scroller } from '../scroller';
import { report } from '../state/screen';
import { activeTab } from '../state/tab';
import { tickets } from '../state/ticket';
import './ticket.css';

function Row({ row: { name, href, intent, order, state, next, error } }: { row: TriageRow }): JSX.Element {
  const url = webAddress(href)?.href;
  const open = (event: MouseEvent): void => {
    event.preventDefault();
    if (url) report(tickets.open({ url, windowId: activeTab.value?.windowId }));
  };
  return (
    <tr>
      <th scope="row" dir="auto">
        <a href={url} title={url} onClick={open}>
          {name}
        </a>
        <p class="hint">{intent}</p>
      </th>
      <td dir="auto">
        {order ?? (error ? '' : '…')}
        <p class="hint">{state}</p>
      </td>
      <td dir="auto" class={error && 'failure'}>
        {error ?? next}
      </td>
    </tr>
  );
}

export function TriageCard({ rows }: { rows: TriageRow[] }): JSX.Element {
  return (
    <div class="card triage">
      <Scroller>
        <table>
          <thead>
            <tr>
              <th>Ticket and intent</th>
              <th>Order and state</th>
              <th>Next step</th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => (
              <Row key={index} row={row} />
            ))}
          </tbody>
        </table>
      </Scroller>
    </div>
  );
}
