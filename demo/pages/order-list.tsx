/** @jsxRuntime automatic */
/** @jsxImportSource hono/jsx */
import type { JSX } from 'hono/jsx/jsx-runtime';
import { type Order, totalCents } from '../orders';
import { Badge, day, Layout, money } from '../parts';

const PAGE_SIZE = 12;

export function OrderList({ orders, query, page }: { orders: Order[]; query: string; page: number }): JSX.Element {
  const matches = orders.filter(({ id, customer, email, tracking }) =>
    [id, customer, email, tracking].join('\n').toLowerCase().includes(query.trim().toLowerCase()),
  );
  const first = (page - 1) * PAGE_SIZE;
  const shown = matches.slice(first, first + PAGE_SIZE);
  const link = (to: number): string => `/orders?${new URLSearchParams({ ...(query && { q: query }), page: `${to}` })}`;
  return (
    <Layout title="Orders" section="Orders">
      <h1>Orders</h1>
      <p class="lead">Everything sold online, newest first.</p>
      <div class="card">
        <search>
          <form action="/orders">
            <input
              type="search"
              name="q"
              value={query}
              aria-label="Search orders"
              placeholder="Search by order, customer or tracking number"
            />
            <button type="submit">Search</button>
          </form>
        </search>
        <table>
          <thead>
            <tr>
              <th>Order</th>
              <th>Date</th>
              <th>Customer</th>
              <th>Status</th>
              <th>Tracking</th>
              <th class="number">Total</th>
            </tr>
          </thead>
          <tbody>{shown.map(row)}</tbody>
        </table>
        <nav class="pager" aria-label="Pagination">
          <span>
            {shown.length
              ? `Showing ${first + 1}–${first + shown.length} of ${matches.length} orders`
              : 'No orders found'}
          </span>
          {page > 1 && (
            <a href={link(page - 1)} rel="prev">
              Previous
            </a>
          )}
          {first + PAGE_SIZE < matches.length && (
            <a href={link(page + 1)} rel="next">
              Next
            </a>
          )}
        </nav>
      </div>
    </Layout>
  );
}

function row(order: Order): JSX.Element {
  return (
    <tr>
      <td>
        <a href={`/orders/${order.id}`}>{order.id}</a>
      </td>
      <td class="quiet">{day(order.placed)}</td>
      <td>{order.customer}</td>
      <td>
        <Badge status={order.status} />
      </td>
      <td class="quiet">{order.tracking ?? '—'}</td>
      <td class="number">{money(totalCents(order))}</td>
    </tr>
  );
}
