import { Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { HttpParameter, HttpTool } from '../../../store/settings/http-tools';
import { Button } from '../../components/button';
import { Field } from '../../components/field';
import { Group } from '../../components/group';
import { StatusLine, useTask } from '../../components/status';
import { requireAccess } from '../require-access';
import { commands } from './commands';
import { typeOf } from './rows';

const EXAMPLES: Record<string, string> = {
  number: '12.5',
  integer: '3',
  boolean: 'true',
  array: '["a", "b"]',
  object: '{"key": "value"}',
};

function valueFor(parameter: HttpParameter, typed: string): unknown {
  const type = typeOf(parameter);
  if (type === 'string') return typed;
  try {
    return JSON.parse(typed);
  } catch {
    if (!type) return typed;
    throw new Error(`Write ${parameter.name} like ${EXAMPLES[type]}.`);
  }
}

function hintFor({ required, schema: { description, enum: choices } }: HttpParameter): string {
  return [!required && 'Optional', description, Array.isArray(choices) && `One of ${choices.join(', ')}`]
    .filter(Boolean)
    .join(' · ');
}

export function TryIt({ tool, secrets }: { tool: HttpTool; secrets: Record<string, string> }): JSX.Element {
  const [typed, setTyped] = useState(new Map<string, string>());
  const [tried, setTried] = useState<Awaited<ReturnType<typeof commands.try>>>();
  const task = useTask();

  async function send(): Promise<string> {
    setTried(undefined);
    const given = tool.parameters.filter(({ name }) => typed.get(name));
    const input = Object.fromEntries(given.map((one) => [one.name, valueFor(one, typed.get(one.name) ?? '')]));
    await requireAccess([tool.url]);
    const outcome = await commands.try({ tool, secrets, input });
    setTried(outcome);
    if (!outcome.ok) throw new Error(outcome.reply);
    return 'It works.';
  }

  const hint = tool.method === 'GET' ? 'Nothing needs saving first.' : `This sends a real ${tool.method} request.`;
  return (
    <Group title="Try it" hint={hint}>
      {tool.parameters
        .filter(({ name }) => name)
        .map((parameter) => (
          <Field
            key={parameter.name}
            label={parameter.name}
            hint={hintFor(parameter)}
            placeholder={String(parameter.schema.default ?? EXAMPLES[typeOf(parameter)] ?? '')}
            value={typed.get(parameter.name) ?? ''}
            onInput={(value) => setTyped(new Map(typed).set(parameter.name, value))}
          />
        ))}
      <div>
        <Button icon={Play} disabled={task.isBusy} onClick={() => task.run(send, 'Sending…')}>
          Send request
        </Button>
      </div>
      <StatusLine status={task.status} />
      {tried && (
        <figure>
          <figcaption class="hint">{tried.request.title}</figcaption>
          <pre>
            {tried.request.facts.map(({ label, value }) => `${label}: ${value}`).join('\n')}
            {tried.request.text && `\n\n${tried.request.text}`}
          </pre>
        </figure>
      )}
      {tried?.ok && (
        <figure>
          <figcaption class="hint">What Claude gets</figcaption>
          <pre>{tried.reply}</pre>
        </figure>
      )}
    </Group>
  );
}
