import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Credentials, ShopId } from '../../../store/settings/shops';
import { Button } from '../../components/button';
import { Field, Select } from '../../components/field';
import { SecretField } from '../../components/secret-field';
import { GUIDES } from './guides';

interface Props {
  shop: ShopId;
  isBusy: boolean;
  onSubmit(credentials: Credentials): void;
  onCancel(): void;
}

export function ConnectForm({ shop, isBusy, onSubmit, onCancel }: Props): JSX.Element {
  const guide = GUIDES[shop];
  const [typed, setTyped] = useState<Credentials>({ address: '', client: '', secret: '' });
  const [signInName, setSignInName] = useState('');
  const signIn = guide.signIns.find(({ name }) => name === signInName) ?? guide.signIns[0];
  const bound = (field: keyof Credentials): { value: string; onInput(value: string): void } => ({
    value: typed[field],
    onInput: (value) => setTyped((before) => ({ ...before, [field]: value })),
  });
  const isFilled = typed.secret.trim() && (!signIn.client || typed.client.trim());
  function submit(event: Event): void {
    event.preventDefault();
    onSubmit({ ...typed, client: signIn.client ? typed.client : '' });
  }
  return (
    <form class="stack" onSubmit={submit}>
      <ol class="hint">
        {guide.steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      {guide.address && <Field {...guide.address} inputMode="url" {...bound('address')} />}
      {guide.signIns.length > 1 && (
        <Select
          label="Sign in with"
          value={signIn.name}
          options={guide.signIns.map(({ name }) => ({ value: name, label: name }))}
          onChange={setSignInName}
        />
      )}
      {signIn.client && <Field label={signIn.client} {...bound('client')} />}
      <SecretField label={signIn.secret} {...bound('secret')} />
      <div class="row">
        <Button type="submit" variant="primary" disabled={isBusy || !isFilled}>
          Test and connect
        </Button>
        <Button onClick={onCancel}>Cancel</Button>
      </div>
    </form>
  );
}
