import { Crosshair } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Order } from '../../../agent/card';
import type recordsCommands from '../../../background/commands/records';
import { Button } from '../../components/button';
import { remote } from '../../worker';
import { Link } from '../link';
import { report } from '../state/screen';
import { Facts } from './facts';

const FIRST_ORDERS = 3;

const records = remote<typeof recordsCommands>('records');

function OrderCard({ order: { title, facts, source, place } }: { order: Order }): JSX.Element {
  return (
    <div class="card order">
      <header>
        <h2 dir="auto">{title}</h2>
        {place && (
          <Button small variant="quiet" icon={Crosshair} onClick={() => report(records.show(place))}>
            Show on page
          </Button>
        )}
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
