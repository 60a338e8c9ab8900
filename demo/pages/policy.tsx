/** @jsxRuntime automatic */
/** @jsxImportSource hono/jsx */
import type { JSX } from 'hono/jsx/jsx-runtime';
import { Layout } from '../parts';

const RULES = {
  'Who may ask':
    'Discuss or change an order only when the ticket comes from the email address on that order. Give anyone else no detail of it, and ask them to write from that email address.',
  'Shipping and tracking':
    'Orders ship within 2 business days, to US addresses only. When asked where a shipped or delivered order is, give its tracking number.',
  'Cancelling an order':
    'Cancel an order on request while it is Processing; nothing is charged. A shipped order cannot be cancelled or refunded on its way: offer a return once it has arrived.',
  'Changing the address':
    'Change the shipping address on request while the order is Processing, and repeat the new address in the reply. After shipping it cannot be changed: give the tracking number, so that the customer can ask UPS to redirect the parcel.',
  Returns:
    'Start a return for unwanted items of a delivered order within 30 days of the order date, and give the return number (RMA) in the reply. Do not refund them: the warehouse does that when they are back. Coffee beans cannot be returned.',
  'Refunds for damaged or missing items':
    'Refund the units that arrived broken, faulty or missing, within 30 days of the order date, and give the amount in the reply. They need no return, photo or proof. Refund nothing else: no goodwill, no price matching, and nothing twice.',
};

export function PolicyPage(): JSX.Element {
  return (
    <Layout title="Support policy" section="Policy">
      <h1>Support policy</h1>
      <p class="lead">What customers are entitled to.</p>
      <div class="card padded stack policy">
        {Object.entries(RULES).map(([title, rule]) => (
          <section>
            <h2>{title}</h2>
            <p>{rule}</p>
          </section>
        ))}
      </div>
    </Layout>
  );
}
