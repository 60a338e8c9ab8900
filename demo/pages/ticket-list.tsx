/** @jsxRuntime automatic */
/** @jsxImportSource hono/jsx */
import type { JSX } from 'hono/jsx/jsx-runtime';
import { Badge, Layout } from '../parts';
import type { Ticket } from '../tickets';

export function TicketList({ tickets }: { tickets: Ticket[] }): JSX.Element {
  return (
    <Layout title="Inbox" section="Inbox">
      <h1>Inbox</h1>
      <p class="lead">Open tickets, oldest first.</p>
      <div class="card">
        <table>
          <thead>
            <tr>
              <th>Ticket</th>
              <th>Subject</th>
              <th>Requester</th>
              <th>Status</th>
            </tr>
          </thead>
          <tbody>
            {tickets.map(({ number, subject, name }) => (
              <tr>
                <td class="quiet">{number}</td>
                <td>
                  <a href={`/tickets/${number}`}>{subject}</a>
                </td>
                <td>{name}</td>
                <td>
                  <Badge status="Open" />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Layout>
  );
}
