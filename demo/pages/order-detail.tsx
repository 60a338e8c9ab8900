/** @jsxRuntime automatic */
/** @jsxImportSource hono/jsx */
import type { JSX } from 'hono/jsx/jsx-runtime';
import { type Order, totalCents } from '../orders';
import { Badge, day, Facts, Layout, money } from '../parts';
import { OrderForms } from './order-forms';

export function OrderDetail({ order, refusal }: { order: Order; refusal?: string }): JSX.Element {
  const { id, status, tracking = '—', customer, email, address } = order;
  return (
    <Layout title={`Order ${id}`} section="Orders">
      <h1>Order {id}</h1>
      <p class="lead">Placed on {day(order.placed)} in the online store.</p>
      {refusal && (
        <p class="refusal" role="alert">
          {refusal}
        </p>
      )}
      <div class="columns">
        <div class="stack">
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
          <OrderForms order={order} />
        </div>
        <div class="stack">
          <Facts
            title="Delivery"
            facts={{ Status: <Badge status={status} />, Carrier: 'UPS Ground', Tracking: tracking }}
          />
          <Facts title="Customer" facts={{ Name: customer, Email: email, 'Ship to': address }} />
          <AfterSale order={order} />
        </div>
      </div>
    </Layout>
  );
}

function AfterSale({ order: { id, items } }: { order: Order }): JSX.Element | null {
  const units = (kind: 'returning' | 'refunded'): string =>
    items.flatMap((item) => (item[kind] ? `${item[kind]} × ${item.name}` : [])).join('; ');
  const cents = items.reduce((sum, item) => sum + item.cents * (item.refunded ?? 0), 0);
  const facts = {
    ...(units('returning') && { Return: id.replace('ORD', 'RMA'), Awaited: units('returning') }),
    ...(cents > 0 && { Refunded: money(cents), For: units('refunded') }),
  };
  return Object.keys(facts).length > 0 ? <Facts title="Returns and refunds" facts={facts} /> : null;
}
