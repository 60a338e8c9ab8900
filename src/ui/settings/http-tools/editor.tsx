import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { HTTP_METHODS, type HttpTool } from '../../../store/settings/http-tools';
import { Button } from '../../components/button';
import { Field, Select } from '../../components/field';
import { Group } from '../../components/group';
import { StatusLine, useTask } from '../../components/status';
import { requireAccess } from '../require-access';
import { leaveForm, useUnsaved } from '../unsaved';
import { commands } from './commands';
import { Headers, Parameters } from './rows';
import { Secrets } from './secrets';
import { TryIt } from './try-it';

export interface Editing {
  tool: HttpTool;
  /** The stored tool's name, if it is not a new one. */
  replaces?: string;
  /** A template's set-up steps. */
  guide?: string;
}

/** The draft without what the form only holds for the moment: blank rows, stray spaces, a body under GET. */
function tidy(draft: HttpTool): HttpTool {
  return {
    ...draft,
    name: draft.name.trim(),
    url: draft.url.trim(),
    headers: draft.headers
      .filter(({ name, value }) => name || value)
      .map((one) => ({ ...one, value: one.value.trim() })),
    parameters: draft.parameters.filter(({ name, schema }) => name || schema.description),
    body: (draft.method !== 'GET' && draft.body?.trim()) || undefined,
    keep: draft.keep?.trim() || undefined,
    successField: draft.successField?.trim() || undefined,
  };
}

export function Editor({ tool: initial, replaces, guide, onClose }: Editing & { onClose(): void }): JSX.Element {
  const [draft, setDraft] = useState(initial);
  const [secrets, setSecrets] = useState<Record<string, string>>({});
  const task = useTask();
  const tool = tidy(draft);
  useUnsaved(JSON.stringify(tool) !== JSON.stringify(tidy(initial)) || Object.values(secrets).some(Boolean));
  const change = (part: Partial<HttpTool>): void => setDraft((old) => ({ ...old, ...part }));

  async function save(): Promise<void> {
    await requireAccess([tool.url]);
    await commands.save({ tool, secrets, replaces });
    onClose();
  }

  return (
    <div class="stack tool-editor">
      <Group title={replaces ? `Edit ${replaces}` : 'New tool'} hint={guide}>
        <Field label="Name" placeholder="get_invoice" value={draft.name} onInput={(name) => change({ name })} />
        <Field
          label="Description"
          hint="Claude reads this to decide when to call the tool."
          rows={2}
          value={draft.description}
          onInput={(description) => change({ description })}
        />
      </Group>
      <Group title="Parameters" hint="What Claude fills in. Write {{name}} in the request where each one goes.">
        <Parameters rows={draft.parameters} onChange={(parameters) => change({ parameters })} />
      </Group>
      <Group title="Request" hint="Anything but GET waits for your approval in the chat.">
        <div class="tool-address">
          <Select
            label="Method"
            value={draft.method}
            options={HTTP_METHODS.map((value) => ({ value, label: value }))}
            onChange={(method) => change({ method })}
          />
          <Field
            label="URL"
            inputMode="url"
            placeholder="https://api.example.com/invoices/{{number}}"
            value={draft.url}
            onInput={(url) => change({ url })}
          />
        </div>
        <Headers rows={draft.headers} onChange={(headers) => change({ headers })} />
        {draft.method !== 'GET' && (
          <div class="tool-body">
            <Field
              label="JSON body"
              placeholder={'{ "title": "{{title}}" }'}
              rows={Math.min(16, 3 + (draft.body ?? '').split('\n').length)}
              value={draft.body ?? ''}
              onInput={(body) => change({ body })}
            />
          </div>
        )}
      </Group>
      <Secrets tool={tool} typed={secrets} onChange={setSecrets} />
      <Group title="Reply">
        <Field
          label="Parts to keep"
          hint="Paths such as total, items.name. Left empty, Claude gets the whole reply."
          value={draft.keep ?? ''}
          onInput={(keep) => change({ keep })}
        />
        <Field
          label="Success field"
          hint="For a service that reports failures under HTTP 200: the field that must be true, such as ok."
          value={draft.successField ?? ''}
          onInput={(successField) => change({ successField })}
        />
      </Group>
      <TryIt tool={tool} secrets={secrets} />
      <div class="row save-bar">
        <Button variant="primary" disabled={task.isBusy} onClick={() => task.run(save, 'Saving…')}>
          Save tool
        </Button>
        <Button onClick={() => leaveForm(onClose)}>Cancel</Button>
        <StatusLine status={task.status} />
      </div>
    </div>
  );
}
