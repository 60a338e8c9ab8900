import { Pencil, Plus, SquareSlash, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { clip } from '../../../agent/text';
import type commands from '../../../background/commands/prompts';
import { organisation, watchPolicy } from '../../../store/policy/rule';
import {
  PROMPT_NAME_LIMIT,
  PROMPT_TEXT_LIMIT,
  type Prompt,
  STARTER_PROMPTS,
  savedPrompts,
  sharedPrompts,
} from '../../../store/settings/prompts';
import { Button, IconButton } from '../../components/button';
import { Field } from '../../components/field';
import { Group } from '../../components/group';
import { List, ListRow } from '../../components/list';
import { StatusLine, useTask } from '../../components/status';
import { useSetting } from '../../use-setting';
import { remote } from '../../worker';
import type { Section } from '../section';

const PREVIEW = 160;

const blank = (): Prompt => ({ id: crypto.randomUUID(), name: '', text: '' });

function checked({ id, name: typedName, text: typedText }: Prompt, saved: Prompt[]): Prompt {
  const [name, text] = [typedName.trim(), typedText.trim()];
  if (!name || !text) throw new Error('A prompt needs both a name and a text.');
  if (name.length > PROMPT_NAME_LIMIT) throw new Error(`A name can have up to ${PROMPT_NAME_LIMIT} characters.`);
  if (text.length > PROMPT_TEXT_LIMIT) throw new Error(`A text can have up to ${PROMPT_TEXT_LIMIT} characters.`);
  if (saved.some((other) => other.id !== id && other.name.toLowerCase() === name.toLowerCase())) {
    throw new Error(`You already have a prompt named "${name}".`);
  }
  return { id, name, text };
}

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
  const prompts = useSetting(savedPrompts, remote<typeof commands>('prompts').save);
  const [form, setForm] = useState(blank);
  const [removed, setRemoved] = useState<Prompt>();
  const task = useTask();
  const isEditing = prompts.value.some(({ id }) => id === form.id);

  async function save(): Promise<string | undefined> {
    const prompt = checked(form, prompts.value);
    const all = isEditing
      ? prompts.value.map((old) => (old.id === prompt.id ? prompt : old))
      : [...prompts.value, prompt];
    if (!(await prompts.set(all))) return undefined;
    setForm(blank());
    return `Saved "${prompt.name}".`;
  }

  function edit(prompt: Prompt): void {
    setForm(prompt);
    document.querySelector<HTMLElement>('form input')?.focus();
  }

  function remove(prompt: Prompt): void {
    setRemoved(prompt);
    prompts.set(prompts.value.filter((other) => other !== prompt));
  }

  function restore(prompt: Prompt): void {
    setRemoved(undefined);
    prompts.set([...prompts.value.filter(({ id }) => id !== prompt.id), prompt]);
  }

  const actionsFor = (prompt: Prompt): JSX.Element => (
    <>
      <IconButton label={`Edit ${prompt.name}`} icon={Pencil} onClick={() => edit(prompt)} />
      <IconButton label={`Delete ${prompt.name}`} icon={Trash2} onClick={() => remove(prompt)} />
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
            <Button small onClick={() => restore(removed)}>
              Undo
            </Button>
          </div>
        )}
      </Group>
      <Group title={isEditing ? 'Edit the prompt' : 'New prompt'}>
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
            hint="{selection} stands for the selected text, and {page} for the page."
            value={form.text}
            onInput={(text) => setForm({ ...form, text })}
          />
          <div class="row">
            <Button type="submit" variant="primary" disabled={!prompts.isLoaded}>
              Save prompt
            </Button>
            {isEditing && <Button onClick={() => setForm(blank())}>Cancel</Button>}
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
