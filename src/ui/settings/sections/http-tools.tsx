import { Webhook } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { httpTool } from '../../../store/settings/http-tools';
import { Button } from '../../components/button';
import { FileDrop } from '../../components/file-drop';
import { Group } from '../../components/group';
import { List, ListRow } from '../../components/list';
import { StatusLine, useTask } from '../../components/status';
import { type Editing, Editor } from '../http-tools/editor';
import '../tool-forms.css';
import type { Importable } from '../../../formats/http-tools/openapi';
import { readToolFile } from '../../../formats/http-tools/tool-file';
import { Picker } from '../http-tools/picker';
import templates from '../http-tools/templates.json';
import { ToolList } from '../http-tools/tool-list';
import type { Section } from '../section';

function Content(): JSX.Element {
  const [editing, setEditing] = useState<Editing>();
  const [found, setFound] = useState<Importable>();
  const task = useTask();
  useEffect(() => {
    scrollTo(0, 0);
    // The button that opened the form is gone, and the focus with it.
    if (editing || found) document.querySelector<HTMLElement>('main input')?.focus();
  }, [editing, found]);

  function closePicker(outcome?: string): void {
    setFound(undefined);
    task.run(async () => outcome);
  }

  if (editing) return <Editor {...editing} onClose={() => setEditing(undefined)} />;
  if (found) return <Picker found={found} onClose={closePicker} />;
  return (
    <>
      <ToolList onEdit={setEditing} />
      <FileDrop
        label="Import tools"
        hint="Drop or choose an OpenAPI 3 file (JSON or YAML), or tools that a teammate exported."
        accept=".json,.yaml,.yml,.txt"
        onFiles={([file]) => file && task.run(async () => setFound(await readToolFile(file)), 'Reading the file…')}
      />
      <StatusLine status={task.status} />
      <Group title="Templates" hint="Each is an ordinary tool that you can change.">
        <List>
          {templates.map(({ title, guide, tool }) => (
            <ListRow
              key={tool.name}
              title={title}
              detail={tool.name}
              actions={
                <Button
                  small
                  aria-label={`Set up ${tool.name}`}
                  onClick={() => setEditing({ tool: httpTool.parse(tool), guide })}
                >
                  Set up
                </Button>
              }
            />
          ))}
        </List>
      </Group>
    </>
  );
}

export default {
  title: 'HTTP tools',
  summary: 'Turn any web API into a tool for Claude, with no code.',
  icon: Webhook,
  order: 60,
  Content,
} satisfies Section;
