import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Draft, DraftStep } from '../../../desk/actions/draft';
import { sentenceOf } from '../../../desk/actions/wording';
import { Button, IconButton } from '../../components/button';
import { Field, Switch } from '../../components/field';
import { StatusLine, useTask } from '../../components/status';
import { toast } from '../state/screen';
import { actions } from './open';
import '../transcript/transcript.css';
import './actions.css';

const NUMBER = /^\D{0,4}\d[\d.,' ]*\D{0,4}$/;

interface StepProps {
  step: DraftStep;
  number: number;
  /** With no step, it is removed. */
  onChange(step?: DraftStep): void;
}

interface VariesProps {
  label: string;
  /** Undefined while it does not vary. */
  name: string | undefined;
  suggested: string;
  onChange(name: string | undefined): void;
}

function Varies({ label, name, suggested, onChange }: VariesProps): JSX.Element {
  return (
    <div class="varies">
      <Switch label={label} checked={name !== undefined} onChange={(isOn) => onChange(isOn ? suggested : undefined)} />
      {name !== undefined && <Field label="Ask for it as" value={name} onInput={onChange} />}
    </div>
  );
}

function StepView({ step, number, onChange }: StepProps): JSX.Element {
  const { ask, askRow, suggested, control, value = '', isMoney = false } = step;
  // The worker holds a field that the page calls an amount to the cap, whatever is chosen here.
  const [isKnownMoney] = useState(isMoney);
  const change = (part: Partial<DraftStep>): void => onChange({ ...step, ...part });
  return (
    <li class="card">
      <div class="row">
        <span class="badge">{number}</span>
        <bdi class="grow">{sentenceOf({ ...step, ask: undefined, askRow: undefined })}</bdi>
        <IconButton small label={`Remove step ${number}`} icon={X} onClick={() => onChange()} />
      </div>
      {suggested && (
        <Varies label="The value varies" name={ask} suggested={suggested} onChange={(ask) => change({ ask })} />
      )}
      {control.row && (
        <Varies label="The row varies" name={askRow} suggested="Line" onChange={(askRow) => change({ askRow })} />
      )}
      {step.action === 'type' && NUMBER.test(value) && (
        <Switch
          label="It is money, under the refund cap"
          checked={isMoney}
          disabled={isKnownMoney}
          onChange={(isOn) => change({ isMoney: isOn || undefined })}
        />
      )}
    </li>
  );
}

export function Review({ draft, onEnd }: { draft: Draft; onEnd(): void }): JSX.Element {
  const [name, setName] = useState(draft.name);
  // A removed step leaves a hole, so that the others keep their keys.
  const [slots, setSlots] = useState<(DraftStep | undefined)[]>(draft.steps);
  const steps = slots.filter((step) => step !== undefined);
  const task = useTask();
  async function save(): Promise<void> {
    const text = await actions.save({ ...draft, name, steps });
    onEnd();
    toast.value = { tone: 'success', text };
  }
  return (
    <>
      <div class="body teaching">
        <Field label="Name" value={name} onInput={setName} />
        {draft.notes.map((note) => (
          <p class="note brass" key={note}>
            {note}
          </p>
        ))}
        <p class="hint">
          {steps.length > 0 ? 'What varies is asked for each time. The rest is stored.' : 'There are no steps to keep.'}
        </p>
        <ol class="steps">
          {slots.map(
            (step, at) =>
              step && (
                <StepView
                  key={at}
                  step={step}
                  number={steps.indexOf(step) + 1}
                  onChange={(changed) => setSlots(slots.with(at, changed))}
                />
              ),
          )}
        </ol>
      </div>
      <footer class="row teaching">
        <StatusLine status={task.isBusy ? undefined : task.status} />
        <Button variant="primary" disabled={task.isBusy || steps.length === 0} once onClick={() => task.run(save)}>
          Save action
        </Button>
        <Button disabled={task.isBusy} once onClick={onEnd}>
          Discard
        </Button>
      </footer>
    </>
  );
}
