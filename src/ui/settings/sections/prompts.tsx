import { Pencil, Plus, SquareSlash, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type promptCommands from '../../../background/commands/prompts';
import { clip } from '../../../shared/text';
import { organisation, watchPolicy } from '../../../store/policy/rule';
import { type Prompt, STARTER_PROMPTS, savedPrompts, sharedPrompts } from '../../../store/settings/prompts';
import { Button, IconButton } from '../../components/button';
import { Field, Switch } from '../../components/field';
import { Group } from '../../components/group';
import { List, ListRow } from '../../components/list';
import { StatusLine, useTask } from '../../components/status';
import { useSetting } from '../../use-setting';
import { remote } from '../../worker';
import type { Section } from '../section';
import { leaveForm, useUnsaved } from '../unsaved';

const PREVIEW = 160;
const VARIABLES =
  'On a ticket, use {customer.first name}, {ticket.number}, {order.number}, {order.tracking} or any other field of the order.';

const commands = remote<typeof promptCommands>('prompts');

const blank = (): Prompt => ({ id: crypto.randomUUID(), name: '', text: '' });

function SharedPrompts(): JSX.Element | null {
  const [[prompts, sharedBy], setShared] = useState<[Prompt[]?, string?]>([]);
  useEffect(() => {
    const load = (): void => void Promise.all([sharedPrompts.get(), organisation()]).then(setShared);
    load();
    return watchPolicy(load);
  }, []);
  if (!prompts?.length) return null;
  return (
    <Group title={`Shared by ${sharedBy}`} hint="These also appear in the right-click menu.">
      <List>
        {prompts.map(({ id, name, text }) => (
          <ListRow key={id} title={name} detail={clip(text, PREVIEW)} />
        ))}
      </List>
    </Group>
  );
}

function Content(): JSX.Element {
  const prompts = useSetting(savedPrompts);
  const [form, setForm] = useState(blank);
  const [removed, setRemoved] = useState<Prompt>();
  const task = useTask();
  const listTask = useTask();
  const saved = prompts.value.find(({ id }) => id === form.id);
  const untouched = saved ? [saved] : [{ name: '', text: '' }, ...STARTER_PROMPTS];
  useUnsaved(
    !untouched.some(({ name, text }) => name === form.name && text === form.text) ||
      Boolean(saved && !saved.macro !== !form.macro),
  );

  async function save(): Promise<string> {
    await commands.save(form);
    setForm(blank());
    return `Saved "${form.name.trim()}".`;
  }

  function edit(prompt: Prompt): void {
    leaveForm(() => {
      setForm(prompt);
      document.querySelector<HTMLElement>('form input')?.focus();
    });
  }

  async function remove(prompt: Prompt): Promise<void> {
    await commands.remove(prompt.id);
    setRemoved(prompt);
  }

  async function restore(prompt: Prompt): Promise<void> {
    await commands.save(prompt);
    setRemoved(undefined);
  }

  const actionsFor = (prompt: Prompt): JSX.Element => (
    <>
      <IconButton label={`Edit ${prompt.name}`} icon={Pencil} onClick={() => edit(prompt)} />
      <IconButton
        label={`Delete ${prompt.name}`}
        icon={Trash2}
        once
        onClick={() => listTask.run(() => remove(prompt))}
      />
    </>
  );
  return (
    <>
      <SharedPrompts />
      <Group title="Your prompts" hint="These also appear in the right-click menu.">
        <List empty="None yet.">
          {prompts.value.map((prompt) => (
            <ListRow
              key={prompt.id}
              title={prompt.name}
              detail={clip(prompt.text, PREVIEW)}
              actions={actionsFor(prompt)}
            />
          ))}
        </List>
        {removed && (
          <div class="row">
            <StatusLine status={{ tone: 'success', text: `Deleted "${removed.name}".` }} />
            <Button small onClick={() => listTask.run(() => restore(removed))}>
              Undo
            </Button>
          </div>
        )}
        <StatusLine status={listTask.isBusy ? undefined : listTask.status} />
      </Group>
      <Group title={saved ? 'Edit the prompt' : 'New prompt'}>
        <form
          class="stack"
          onSubmit={(event) => {
            event.preventDefault();
            task.run(save);
          }}
        >
          <Field label="Name" value={form.name} onInput={(name) => setForm({ ...form, name })} />
          <Field
            label="Text"
            rows={4}
            hint={
              form.macro ? VARIABLES : `{selection} stands for the selected text, and {page} for the page. ${VARIABLES}`
            }
            value={form.text}
            onInput={(text) => setForm({ ...form, text })}
          />
          <Switch
            label="Macro"
            hint="Puts this text straight into the reply box, without asking Claude."
            checked={Boolean(form.macro)}
            onChange={(macro) => setForm({ ...form, macro })}
          />
          <div class="row">
            <Button type="submit" variant="primary">
              Save prompt
            </Button>
            {saved && <Button onClick={() => setForm(blank())}>Cancel</Button>}
            <StatusLine status={prompts.error ? { tone: 'error', text: prompts.error } : task.status} />
          </div>
        </form>
      </Group>
      <Group title="Built in" hint="Copy one to change it, or to have it in the right-click menu.">
        <List>
          {STARTER_PROMPTS.map(({ id, name, text }) => (
            <ListRow
              key={id}
              title={name}
              detail={text}
              actions={
                <IconButton label={`Copy ${name}`} icon={Plus} onClick={() => edit({ ...blank(), name, text })} />
              }
            />
          ))}
        </List>
      </Group>
    </>
  );
}

export default {
  title: 'Prompts',
  summary: 'Things you ask often. Type / in the chat to run one.',
  icon: SquareSlash,
  order: 2,
  Content,
} satisfies Section;
