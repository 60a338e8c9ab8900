/** @jsxRuntime automatic */
/** @jsxImportSource hono/jsx */
import type { JSX } from 'hono/jsx/jsx-runtime';
import { type Order, totalCents } from '../orders';
import { Badge, day, Facts, Layout, money } from '../parts';

export function OrderDetail({ order }: { order: Order }): JSX.Element {
  const { id, status, tracking = '—', customer, email, address } = order;
  return (
    <Layout title={`Order ${id}`} section="Orders">
      <h1>Order {id}</h1>
      <p class="lead">Placed on {day(order.placed)} in the online store.</p>
      <div class="columns">
        <section class="card">
          <h2 class="padded">Items</h2>
          <table>
            <thead>
              <tr>
                <th>Product</th>
                <th>SKU</th>
                <th class="number">Quantity</th>
                <th class="number">Amount</th>
              </tr>
            </thead>
            <tbody>
              {order.items.map(({ name, sku, quantity, cents }) => (
                <tr>
                  <td>{name}</td>
                  <td class="quiet">{sku}</td>
                  <td class="number">{quantity}</td>
                  <td class="number">{money(cents * quantity)}</td>
                </tr>
              ))}
            </tbody>
            <tfoot>
              <tr>
                <th colspan={3}>Total</th>
                <td class="number">{money(totalCents(order))}</td>
              </tr>
            </tfoot>
          </table>
        </section>
        <div class="stack">
          <Facts
            title="Delivery"
            facts={{ Status: <Badge status={status} />, Carrier: 'UPS Ground', Tracking: tracking }}
          />
          <Facts title="Customer" facts={{ Name: customer, Email: email, 'Ship to': address }} />
        </div>
      </div>
    </Layout>
  );
}
