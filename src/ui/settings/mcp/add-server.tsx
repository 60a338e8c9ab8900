import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import type { McpServer } from '../../../store/settings/mcp';
import { Button } from '../../components/button';
import { Field, Select } from '../../components/field';
import { Group } from '../../components/group';
import { SecretField } from '../../components/secret-field';
import { StatusLine, useTask } from '../../components/status';
import { requireAccess } from '../require-access';
import { commands } from './commands';

const LOGINS = [
  { value: 'oauth', label: 'Sign in (OAuth)' },
  { value: 'bearer', label: 'Bearer token' },
  { value: 'none', label: 'None' },
] as const;

const BLANK = { name: '', url: '', auth: 'oauth' as McpServer['auth'], token: '', clientId: '' };

export function AddServer({ onAdded }: { onAdded(): Promise<void> }): JSX.Element {
  const [form, setForm] = useState(BLANK);
  const task = useTask();
  const change = (part: Partial<typeof BLANK>): void => setForm((old) => ({ ...old, ...part }));

  async function add(): Promise<void> {
    const typed = form.url.trim();
    const url = typed.includes('://') ? typed : `https://${typed}`;
    await requireAccess([url]);
    const id = await commands.add({ ...form, url });
    setForm(BLANK);
    await (form.auth === 'oauth' ? commands.signIn(id) : commands.check(id)).finally(onAdded);
  }

  return (
    <Group title="Add a server" hint="It must speak Streamable HTTP.">
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          task.run(add, 'Connecting…');
        }}
      >
        <Field label="Server name" placeholder="Warehouse" value={form.name} onInput={(name) => change({ name })} />
        <Field
          label="Address"
          inputMode="url"
          placeholder="https://mcp.example.com/mcp"
          value={form.url}
          onInput={(url) => change({ url })}
        />
        <Select label="Login" value={form.auth} options={LOGINS} onChange={(auth) => change({ auth })} />
        {form.auth === 'bearer' && (
          <SecretField label="Token" value={form.token} onInput={(token) => change({ token })} />
        )}
        {form.auth === 'oauth' && (
          <Field
            label="Client ID"
            hint={`Only if the server makes you register an app. Its redirect address is ${browser.identity.getRedirectURL()}`}
            value={form.clientId}
            onInput={(clientId) => change({ clientId })}
          />
        )}
        <div>
          <Button type="submit" variant="primary" disabled={task.isBusy}>
            Connect
          </Button>
        </div>
        <StatusLine status={task.status} />
      </form>
    </Group>
  );
}
