import { Reply, Ticket } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Button } from '../../components/button';
import { runSavedPrompt } from '../prompts';
import { dropExpiredDrafts } from '../state/drop-drafts';
import { report } from '../state/screen';
import { entries, isBusy, tail } from '../state/session';
import { shelf } from '../state/shelf';
import { openTicket, returnToTab } from '../state/ticket';
import { useHasKey } from '../use-has-key';
import './ticket.css';

// Here, since the bar loads with a window's first ticket, and the first script has no room.
report(dropExpiredDrafts());

/** The card that gave them scrolls away before the draft is approved. */
function Warnings(): JSX.Element | null {
  const warnings = entries.value.flatMap((entry) =>
    entry.kind === 'result' && entry.card?.type === 'orders' && entry.card.warnings ? [entry.card.warnings] : [],
  );
  return warnings.at(-1)?.length ? <p class="hint warning">{warnings.at(-1)?.join(' ')}</p> : null;
}

/** Names the ticket that the chat belongs to. */
export function TicketBar({ isEmpty }: { isEmpty: boolean }): JSX.Element {
  const ticket = openTicket.value;
  const hasKey = useHasKey();
  useLayoutEffect(() => void performance.mark('ticket'), []);
  if (!ticket || ticket.id !== shelf.value) {
    return (
      <section class="ticket-bar away" aria-label="Ticket">
        <Ticket aria-hidden />
        <div class="grow">
          <h2 class="clipped" dir="auto">
            {tail.value?.chat?.title ?? 'New chat'}
          </h2>
          <p class="hint clipped">This chat is not about the tab in front.</p>
        </div>
        <Button small onClick={() => report(returnToTab())}>
          Back to the tab
        </Button>
      </section>
    );
  }
  return (
    <section class="ticket-bar" aria-label="Ticket">
      <Ticket aria-hidden />
      <div class="grow">
        <h2 class="clipped" dir="auto" title={ticket.name}>
          {ticket.name}
        </h2>
        <p class="hint clipped" dir="auto" title={ticket.sender}>
          {ticket.sender}
        </p>
      </div>
      {hasKey !== false && (
        <Button
          small
          variant={isEmpty ? 'primary' : 'plain'}
          icon={Reply}
          disabled={isBusy.value}
          once
          onClick={() => report(runSavedPrompt('draft-reply'))}
        >
          Draft a reply
        </Button>
      )}
      <Warnings />
    </section>
  );
}
