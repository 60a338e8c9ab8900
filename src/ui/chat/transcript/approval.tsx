import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ProposalEntry } from '../../../agent/log';
import { Button } from '../../components/button';
import { Facts } from '../cards/facts';
import { chat } from '../state/actions';
import { focusMessage, report } from '../state/screen';
import { chatId } from '../state/session';

interface Props {
  proposal: ProposalEntry;
  approved: boolean | undefined;
  isAsking: boolean;
}

function outcomeOf({ proposal, approved, isAsking }: Props): string {
  if (isAsking) return 'Needs your approval';
  if (proposal.waiver) return 'Trusted';
  if (approved === undefined) return 'Not answered';
  return approved ? 'Approved' : 'Denied';
}

export function Approval(props: Props): JSX.Element {
  const { callId, preview } = props.proposal;
  const [isSending, setSending] = useState(false);
  async function decide(event: MouseEvent, approved: boolean): Promise<void> {
    // The second half of a double click could land on the next request.
    if (event.detail > 1) return;
    setSending(true);
    focusMessage();
    await report(chat.decide({ chatId: chatId.value, callId, approved }));
    setSending(false);
  }
  return (
    <div class={props.isAsking ? 'card approval' : 'card'}>
      <header>
        <h2 dir="auto">{preview.title}</h2>
        <span class={props.isAsking ? 'badge brass' : 'badge'}>{outcomeOf(props)}</span>
      </header>
      <Facts facts={preview.facts} />
      {preview.text && (
        <p class="prose" dir="auto">
          {preview.text}
        </p>
      )}
      {props.isAsking && (
        <footer>
          <Button variant="primary" disabled={isSending} onClick={(event) => decide(event, true)}>
            Approve
          </Button>
          <Button disabled={isSending} onClick={(event) => decide(event, false)}>
            Deny
          </Button>
        </footer>
      )}
    </div>
  );
}
