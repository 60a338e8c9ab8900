import { ChevronRight, Crosshair } from 'lucide-preact';
import type { JSX } from 'preact';
import type recordsCommands from '../../../background/commands/records';
import type { Order } from '../../../shared/card';
import { Button } from '../../components/button';
import { remote } from '../../worker';
import { offers } from '../actions/open';
import { Link } from '../link';
import { Scroller } from '../scroller';
import { report } from '../state/screen';
import { ActionButtons, OrderPage } from '../transcript/rare-parts';
import { Facts } from './facts';
import { Few } from './few';
import { PageText } from './struck';

const FIRST_ORDERS = 4;
/** A summary that says no more than its one card does. */
const OBVIOUS = /^1 order( found)?$/;

const records = remote<typeof recordsCommands>('records');

function OrderCard({ order }: { order: Order }): JSX.Element {
  const { title, facts, tables, text, href, source, place } = order;
  const address = href ?? source?.href ?? `${place?.tab.origin}/`;
  const own = offers.value.filter(({ site }) => address.startsWith(`${site}/`));
  return (
    <div class="card order">
      <header>
        <h2 dir="auto">
          <PageText text={title} />
        </h2>
        {place && (
          <Button small variant="quiet" icon={Crosshair} onClick={() => report(records.show(place))}>
            Show on page
          </Button>
        )}
      </header>
      <Scroller>
        <Facts facts={facts} isFromPage />
        {Boolean(tables?.length || text) && <OrderPage order={order} />}
      </Scroller>
      {own.length > 0 && <ActionButtons offers={own} order={title} />}
      {(href || source) && (
        <footer class="hint">
          {href && (
            <span class="grow">
              <Link href={href}>Open order</Link>
            </span>
          )}
          {source && (
            <span>
              From <Link href={href ? undefined : source.href}>{source.name}</Link>
            </span>
          )}
        </footer>
      )}
    </div>
  );
}

/** One of several orders: enough to tell it from the others, opening to its card. */
function Match({ order }: { order: Order }): JSX.Element {
  const values = order.facts.map(({ value }) => value).filter((value) => value !== order.title);
  return (
    <details class="match">
      <summary>
        <ChevronRight aria-hidden class="chevron" />
        <span class="grow" dir="auto">
          <b>
            <PageText text={order.title} />
          </b>
          {values.map((value, index) => (
            <span class="hint" key={index}>
              {' · '}
              <bdi>
                <PageText text={value} />
              </bdi>
            </span>
          ))}
        </span>
      </summary>
      <OrderCard order={order} />
    </details>
  );
}

export function Orders({ orders, summary }: { orders: Order[]; summary: string }): JSX.Element {
  return (
    <>
      {orders.length > 1 ? (
        <Few first={FIRST_ORDERS}>
          {orders.map((order, index) => (
            <Match key={index} order={order} />
          ))}
        </Few>
      ) : (
        orders[0] && <OrderCard order={orders[0]} />
      )}
      {summary && !OBVIOUS.test(summary) && <p class="hint">{summary}</p>}
    </>
  );
}
