import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Lesson } from '../../../desk/teach/lesson';
import { clip } from '../../../shared/text';
import { Button } from '../../components/button';
import { Field } from '../../components/field';
import { StatusLine, useTask } from '../../components/status';
import { Doubts } from '../cards/doubts';
import { Facts } from '../cards/facts';
import { Rows } from '../cards/rows';
import { hostOf } from '../format';
import { focusMessage, toast } from '../state/screen';
import { recipes } from './commands';
import '../transcript/transcript.css';

const LONGEST_HOST = 45;
const NAMES = { list: 'List', order: 'Order page', ticket: 'Ticket' };

export function Preview({ lesson }: { lesson: Lesson & { stage: 'preview' } }): JSX.Element {
  const { id, address, recipe, preview } = lesson;
  const { columns, rows, count, idColumn, controls, doubts } = preview;
  const isList = recipe.kind === 'list';
  // Not the tab's title, which may name a customer, since the name travels in settings files.
  const [name, setName] = useState(`${NAMES[recipe.kind]} on ${clip(hostOf(address), LONGEST_HOST)}`);
  const task = useTask();
  async function approve(): Promise<void> {
    await recipes.approve({ id, name });
    focusMessage();
    toast.value = { tone: 'success', text: `Saved the recipe "${name.trim()}". Ask again to use it.` };
  }
  const facts = [
    ...(isList && idColumn ? [{ label: 'Number column', value: idColumn }] : []),
    { label: 'Would press', value: controls.map((control) => `“${control}”`).join(', ') || 'Nothing' },
    { label: 'Used on', value: address },
  ];
  return (
    <>
      <div class="body">
        <div class="card">
          <header>
            <h2>
              {isList
                ? `${count.toLocaleString('en')} ${count === 1 ? 'row' : 'rows'} on this page`
                : `One ${recipe.kind}`}
            </h2>
            {count > rows.length && <span class="hint">{rows.length} of them</span>}
          </header>
          {isList ? (
            <Rows columns={columns} rows={rows} />
          ) : (
            <Facts facts={columns.map((label, at) => ({ label, value: rows[0]?.[at] ?? '' }))} isFromPage />
          )}
        </div>
        <Doubts doubts={doubts} />
        <Field label="Name" value={name} onInput={setName} />
      </div>
      <footer class="card decision">
        <Facts facts={facts} />
        <div class="row">
          <Button variant="primary" disabled={task.isBusy} once onClick={() => task.run(approve, 'Saving…')}>
            Approve
          </Button>
          <Button disabled={task.isBusy} onClick={() => task.run(() => recipes.cancel(id))}>
            Deny
          </Button>
          <StatusLine status={task.isBusy ? undefined : task.status} />
        </div>
      </footer>
    </>
  );
}
