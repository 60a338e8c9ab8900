import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { McpLogin } from '../../../store/settings/mcp';
import { Button } from '../../components/button';
import { Field } from '../../components/field';
import { Group } from '../../components/group';
import { StatusLine, useTask } from '../../components/status';
import { requireAccess } from '../require-access';
import { commands } from './commands';
import { LoginFields } from './login';

const BLANK: { name: string; url: string } & McpLogin = { name: '', url: '', auth: 'oauth' };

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
        <LoginFields login={form} onChange={change} />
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
