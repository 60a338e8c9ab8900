import { Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { refundCap } from '../../../store/settings/shops';
import { Button, IconButton } from '../../components/button';
import { Field, Select } from '../../components/field';
import { Group } from '../../components/group';
import { List, ListRow } from '../../components/list';
import { stateProps } from '../../components/setting-controls';
import { useSetting } from '../../use-setting';

const currencyNames = new Intl.DisplayNames('en', { type: 'currency' });

function CapForm({ onSet }: { onSet(currency: string, cap: number): void }): JSX.Element {
  const [currency, setCurrency] = useState('USD');
  const [amount, setAmount] = useState('');
  const [error, setError] = useState<string>();
  function submit(event: Event): void {
    event.preventDefault();
    // Three digits after a separator could be thousands or decimals.
    const isPlain = /^\d{1,12}([.,]\d{1,2})?$/.test(amount.trim());
    setError(isPlain ? undefined : 'Enter an amount such as 1500 or 49.50, with no thousands separator.');
    if (!isPlain) return;
    onSet(currency, Number(amount.replace(',', '.')));
    setAmount('');
  }
  const options = Intl.supportedValuesOf('currency').map((code) => ({
    value: code,
    label: `${code} · ${currencyNames.of(code)}`,
  }));
  return (
    <form class="stack" onSubmit={submit}>
      <Select label="Currency" value={currency} options={options} onChange={setCurrency} />
      <Field
        label="Most for one order"
        inputMode="decimal"
        placeholder="100"
        value={amount}
        error={error}
        onInput={setAmount}
      >
        <Button type="submit">Set cap</Button>
      </Field>
    </form>
  );
}

export function RefundCaps(): JSX.Element {
  const caps = useSetting(refundCap);
  const { hint } = stateProps(
    caps,
    'The most that one order’s refunds may add up to, whoever made the earlier ones. Shops and taught actions refund no currency that has no cap.',
  );
  const remove = (currency: string): unknown =>
    caps.set(Object.fromEntries(Object.entries(caps.value).filter(([code]) => code !== currency)));
  return (
    <Group title="Refund cap" hint={hint}>
      <List empty="No cap is set, so shops and taught actions refund nothing yet.">
        {Object.entries(caps.value).map(([currency, cap]) => (
          <ListRow
            key={currency}
            title={`${cap.toLocaleString('en')} ${currency}`}
            detail={currencyNames.of(currency)}
            actions={
              !caps.lockedBy && (
                <IconButton label={`Remove the ${currency} cap`} icon={Trash2} onClick={() => remove(currency)} />
              )
            }
          />
        ))}
      </List>
      {caps.isLoaded && !caps.lockedBy && (
        <CapForm onSet={(currency, cap) => caps.set({ ...caps.value, [currency]: cap })} />
      )}
      {caps.error && (
        <p class="status error" role="alert">
          {caps.error}
        </p>
      )}
    </Group>
  );
}
