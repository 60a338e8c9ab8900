import type { JSX } from 'preact';
import type { BoundTab, Card } from '../../../shared/card';
import { Button } from '../../components/button';
import { fixReading } from './open';

const READS_RECORDS = /^(lookup_order_on_page|query_table)$/;

interface Props {
  tool: string;
  /** Absent where the call failed. */
  card: Card | undefined;
  /** Where the turn began. */
  tab: BoundTab | undefined;
}

/** Stands under a reading of a tab. An order that came from a background copy of a page has no tab to fix it in. */
export function FixButton({ tool, card, tab }: Props): JSX.Element | null {
  const orders = card?.type === 'orders' ? card.orders : [];
  const read = orders.find(({ place }) => place)?.place?.tab ?? (orders[0]?.source ? undefined : tab);
  if (!READS_RECORDS.test(tool) || !read?.origin) return null;
  return (
    <div class="fix-reading">
      <Button small variant="quiet" onClick={() => fixReading(read)}>
        Fix this reading
      </Button>
    </div>
  );
}
