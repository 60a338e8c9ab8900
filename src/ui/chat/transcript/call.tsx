import { Check, ChevronRight, CircleAlert, Clock, Ellipsis, LoaderCircle, Minus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { BoundTab } from '../../../shared/card';
import { labelOf } from '../call-label';
import { CardView } from '../cards/card';
import { FixButton } from '../fix/button';
import { live } from '../state/session';
import { Approval, Exchange, GrantButton, SaveAction } from './rare-parts';
import type { CallStep } from './steps';

const STATES = {
  done: { icon: Check, text: 'Done' },
  failed: { icon: CircleAlert, text: 'Failed' },
  running: { icon: LoaderCircle, text: 'Running' },
  asking: { icon: Clock, text: 'Waiting for approval' },
  queued: { icon: Ellipsis, text: 'Queued' },
  skipped: { icon: Minus, text: 'Not run' },
};

function stateOf({ result, proposal, approved, isQueued }: CallStep, isRunning: boolean): keyof typeof STATES {
  const isUnapproved = proposal && !proposal.waiver && !approved;
  if (approved === false || (result && isUnapproved)) return 'skipped';
  if (result) return result.error ? 'failed' : 'done';
  if (!isRunning) return 'skipped';
  if (isQueued) return 'queued';
  return isUnapproved ? 'asking' : 'running';
}

interface Props {
  call: CallStep;
  tab: BoundTab | undefined;
  isRunning: boolean;
}

export function CallView({ call, tab, isRunning }: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const { result, proposal } = call;
  const state = stateOf(call, isRunning);
  const { icon: Icon, text } = STATES[state];
  const progress = state === 'running' ? live.value?.progress[call.id] : undefined;
  const card = result?.card ?? progress?.card;
  // The page is already in front of the user, so its text would only push the answer away.
  const page = call.name === 'read_page' && card?.type === 'text' ? card : undefined;
  const { name, detail } = labelOf(call.name, call.input);
  return (
    <div class={`call ${state}`}>
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>
          <Icon role="img" aria-label={text} class={state === 'running' ? 'spin' : ''} />
          <span class="name clipped">{name}</span>
          <bdi class="grow clipped">{detail || page?.title}</bdi>
          <ChevronRight aria-hidden class="chevron" />
        </summary>
        {isOpen && <Exchange call={call} />}
      </details>
      {progress?.text && <p class="hint">{progress.text}</p>}
      {proposal && proposal.waiver !== 'harmless' && (
        <Approval proposal={proposal} approved={call.approved} isAsking={state === 'asking'} />
      )}
      {state === 'failed' && <p class="status error">{result?.error}</p>}
      {card && <CardView card={card} tab={tab} notesOnly={page && !isOpen} />}
      {result && <FixButton tool={call.name} card={card} tab={tab} />}
      {Object(result?.kept).hasSent && <SaveAction callId={call.id} />}
      {result?.grants && (
        <div class="row">
          {result.grants.map((origin) => (
            <GrantButton key={origin} origin={origin} />
          ))}
        </div>
      )}
    </div>
  );
}
