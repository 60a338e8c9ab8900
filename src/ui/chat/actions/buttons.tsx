import { MousePointerClick } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Offer } from '../../../background/commands/taught-actions';
import type { Value } from '../../../desk/actions/values';
import { Button } from '../../components/button';
import { Field, Select } from '../../components/field';
import { startTurn } from '../state/actions';
import { report } from '../state/screen';
import { chatId, isBusy } from '../state/session';
import { activeTabId } from '../state/tab';
import { actions } from './open';
import './actions.css';

const UNCHANGED = 'Leave as it is';

function propose({ tool }: Offer, order: string, values: Record<string, string>): Promise<void> {
  const start = async (): Promise<void> =>
    actions.start({ chatId: chatId.value, tabId: await activeTabId(), tool, order, values });
  return report(startTurn(start));
}

function Input({ value, text, onInput }: { value: Value; text: string; onInput(text: string): void }): JSX.Element {
  const { name, kind, choices, isRequired } = value;
  if (choices) {
    const options = choices.map((choice) => ({ value: choice, label: choice }));
    const none = { value: '', label: isRequired ? 'Choose…' : UNCHANGED };
    return <Select label={name} value={text} options={[none, ...options]} onChange={onInput} />;
  }
  const placeholder = kind === 'row' ? 'Its product or SKU' : isRequired ? undefined : UNCHANGED;
  const inputMode = kind === 'money' ? 'decimal' : undefined;
  return <Field label={name} value={text} placeholder={placeholder} inputMode={inputMode} onInput={onInput} />;
}

function Form({ offer, order, onEnd }: { offer: Offer; order: string; onEnd(): void }): JSX.Element {
  const [texts, setTexts] = useState<Record<string, string>>({});
  const given = Object.fromEntries(Object.entries(texts).filter(([, text]) => text.trim()));
  const isReady =
    Object.keys(given).length > 0 && offer.values.every(({ key, isRequired }) => !isRequired || given[key]);
  function submit(event: Event): void {
    event.preventDefault();
    if (!isReady || isBusy.value) return;
    propose(offer, order, given);
    onEnd();
  }
  return (
    <form
      class="order-actions"
      aria-label={offer.name}
      onSubmit={submit}
      ref={(form) => void (Object.keys(texts).length === 0 && form?.querySelector<HTMLElement>('.input')?.focus())}
    >
      <h3>{offer.name}</h3>
      {offer.values.map((value) => (
        <Input
          key={value.key}
          value={value}
          text={texts[value.key] ?? ''}
          onInput={(text) => setTexts({ ...texts, [value.key]: text })}
        />
      ))}
      <div class="row">
        <Button small variant="primary" type="submit" disabled={!isReady || isBusy.value}>
          Review
        </Button>
        <Button small onClick={onEnd}>
          Cancel
        </Button>
      </div>
    </form>
  );
}

/** A site's actions on one order's card. Each leads to its approval, with no request to the model. */
export function ActionButtons({ offers, order }: { offers: Offer[]; order: string }): JSX.Element {
  const [open, setOpen] = useState<Offer>();
  if (open) return <Form offer={open} order={order} onEnd={() => setOpen(undefined)} />;
  return (
    <div class="row order-actions">
      {offers.map((offer) => (
        <Button
          key={offer.tool}
          small
          once
          icon={MousePointerClick}
          disabled={isBusy.value}
          onClick={() => (offer.values.length > 0 ? setOpen(offer) : propose(offer, order, {}))}
        >
          {offer.name}
        </Button>
      ))}
    </div>
  );
}
