import { ChevronRight, TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ProposalEntry } from '../../../agent/log';
import { Button } from '../../components/button';
import { Facts } from '../cards/facts';
import { Scroller } from '../scroller';
import { chat } from '../state/actions';
import { focusMessage, report } from '../state/screen';
import { chatId } from '../state/session';
import './approval.css';

interface Props {
  proposal: ProposalEntry;
  approved: boolean | undefined;
  isAsking: boolean;
}

function outcomeOf({ proposal, approved }: Props): string {
  if (proposal.waiver) return 'Trusted';
  if (approved === undefined) return 'Not answered';
  return approved ? 'Approved' : 'Denied';
}

/** Once answered, it folds to its title: what came of it matters more. */
export function Approval(props: Props): JSX.Element {
  const { callId, preview } = props.proposal;
  const [isSending, setSending] = useState(false);
  async function decide(approved: boolean): Promise<void> {
    setSending(true);
    focusMessage();
    await report(chat.decide({ chatId: chatId.value, callId, approved }));
    setSending(false);
  }
  const body = (
    <>
      <Facts facts={preview.facts} />
      {preview.text && (
        <p class="prose" dir="auto">
          {preview.text}
        </p>
      )}
      {preview.rest?.length ? (
        <section class="rest">
          <h3>Also sent</h3>
          <Facts facts={preview.rest} />
        </section>
      ) : null}
    </>
  );
  const warning = preview.warning && (
    <p class="caution" role="alert">
      <TriangleAlert aria-hidden />
      {preview.warning}
    </p>
  );
  if (!props.isAsking) {
    return (
      <details class="card answered">
        <summary>
          <ChevronRight aria-hidden class="chevron" />
          <bdi class="grow">{preview.title}</bdi>
          <span class={props.approved ? 'badge done' : 'badge'}>{outcomeOf(props)}</span>
        </summary>
        {warning}
        {body}
      </details>
    );
  }
  return (
    <section class="card approval" aria-label="Needs your approval">
      <header>
        <span>Needs your approval</span>
        <h2 dir="auto">{preview.title}</h2>
      </header>
      {warning}
      <Scroller>{body}</Scroller>
      <footer>
        <Button variant="primary" disabled={isSending} once onClick={() => decide(true)}>
          Approve
        </Button>
        <Button disabled={isSending} once onClick={() => decide(false)}>
          Deny
        </Button>
      </footer>
    </section>
  );
}
