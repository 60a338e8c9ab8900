/** @jsxRuntime automatic */
/** @jsxImportSource hono/jsx */
import type { Child } from 'hono/jsx';
import type { JSX } from 'hono/jsx/jsx-runtime';
import { addressParts, type Change, isAllowed } from '../changes';
import type { Order } from '../orders';

interface Form {
  change: Change;
  title: string;
  button: string;
  fields(order: Order): Child;
}

const FORMS: Form[] = [
  { change: 'address', title: 'Change address', button: 'Save address', fields: addressFields },
  {
    change: 'cancel',
    title: 'Cancel order',
    button: 'Confirm cancellation',
    fields: () => <p class="quiet">Nothing will be shipped or charged. This cannot be undone.</p>,
  },
  {
    change: 'return',
    title: 'Start a return',
    button: 'Create return',
    fields: (order) => lineFields(order, 'Quantity to return'),
  },
  {
    change: 'refund',
    title: 'Refund a line',
    button: 'Issue refund',
    fields: (order) => lineFields(order, 'Quantity to refund'),
  },
];

/** A form for each change that the order's state allows. */
export function OrderForms({ order }: { order: Order }): JSX.Element | null {
  const forms = FORMS.filter(({ change }) => isAllowed(order, change));
  if (forms.length === 0) return null;
  return (
    <section class="card" aria-label="Changes">
      {forms.map(({ change, title, button, fields }) => (
        <details class="change">
          <summary>{title}</summary>
          <form method="post" action={`/orders/${order.id}/${change}`}>
            {fields(order)}
            <button type="submit">{button}</button>
          </form>
        </details>
      ))}
    </section>
  );
}

function addressFields({ address }: Order): JSX.Element {
  const field = (label: string, name: string): JSX.Element => (
    <label>
      {label}
      <input name={name} value={addressParts(address)?.[name]} required />
    </label>
  );
  return (
    <>
      {field('Street', 'street')}
      <div class="place">
        {field('City', 'city')}
        {field('State', 'state')}
        {field('ZIP code', 'zip')}
      </div>
    </>
  );
}

function lineFields({ items }: Order, label: string): JSX.Element {
  return (
    <ul>
      {items.map(({ name, sku, quantity }) => (
        <li>
          <span>
            {name} <span class="quiet">{sku}</span>
          </span>
          <input type="number" name={sku} aria-label={label} placeholder="0" min={0} max={quantity} />
        </li>
      ))}
    </ul>
  );
}
