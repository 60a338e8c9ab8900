import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Order } from '../../../agent/card';
import { Button } from '../../components/button';
import { Link } from '../link';
import { Facts } from './facts';

const FIRST_ORDERS = 3;

function OrderCard({ order: { title, facts, source } }: { order: Order }): JSX.Element {
  return (
    <div class="card order">
      <header>
        <h2 dir="auto">{title}</h2>
      </header>
      <Facts facts={facts} />
      {source && (
        <footer class="hint">
          <span>
            From <Link href={source.href}>{source.name}</Link>
          </span>
        </footer>
      )}
    </div>
  );
}

export function Orders({ orders, summary }: { orders: Order[]; summary: string }): JSX.Element {
  const [isWhole, setWhole] = useState(false);
  const shown = isWhole ? orders : orders.slice(0, FIRST_ORDERS);
  return (
    <>
      {shown.map((order, index) => (
        <OrderCard key={index} order={order} />
      ))}
      {shown.length < orders.length && (
        <Button small onClick={() => setWhole(true)}>
          Show {orders.length - shown.length} more
        </Button>
      )}
      <p class="hint">{summary}</p>
    </>
  );
}
