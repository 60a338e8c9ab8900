import { Building2, Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../../components/button';
import { Group } from '../../components/group';
import { StatusLine, useTask } from '../../components/status';
import { download } from '../../download';
import { useStored } from '../../use-stored';
import { commands } from '../company/commands';
import { Import } from '../company/import';
import { PolicyInForce } from '../company/policy';
import type { Section } from '../section';

async function exportFile(): Promise<void> {
  download('tabclerk-settings.json', await commands.exportFile(), 'application/json');
}

function Content(): JSX.Element {
  const task = useTask();
  const leftOut = useStored(() => commands.leftOutOfExport(), ['settings']).value ?? [];
  return (
    <>
      <PolicyInForce />
      <Group
        title="Export"
        hint="Your settings, prompts, recipes, HTTP tools and MCP servers. No key, token, chat or document."
      >
        <div class="row">
          <Button icon={Download} onClick={() => task.run(exportFile)}>
            Export settings
          </Button>
          <StatusLine status={task.status} />
        </div>
        {leftOut.length > 0 && (
          <p class="hint">Left out, since an address or a faulty definition may hold a key: {leftOut.join(', ')}.</p>
        )}
      </Group>
      <Import />
    </>
  );
}

export default {
  title: 'Company',
  summary: 'What your organisation has set, and settings to pass to a teammate.',
  icon: Building2,
  order: 90,
  Content,
} satisfies Section;
