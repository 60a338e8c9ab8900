import { Plug } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { watchStores } from '../../../store/changes';
import { StatusLine, useTask } from '../../components/status';
import { AddServer } from '../mcp/add-server';
import { commands } from '../mcp/commands';
import { Server } from '../mcp/server';
import type { Section } from '../section';
import '../tool-forms.css';

function Content(): JSX.Element {
  const [servers, setServers] = useState<Awaited<ReturnType<typeof commands.list>>>([]);
  const task = useTask();
  const reload = async (): Promise<void> => setServers(await commands.list());
  useEffect(() => watchStores(['settings', 'listings'], reload), []);
  useEffect(() => {
    // What is stored shows at once, and each server's present state as it answers.
    task.run(async () => {
      const stored = await commands.list();
      setServers(stored);
      await Promise.allSettled(stored.map(({ server }) => commands.check(server.id).then(reload)));
    });
  }, []);
  return (
    <>
      <StatusLine status={task.isBusy ? undefined : task.status} />
      {servers.map(({ server, listing }) => (
        <Server key={server.id} server={server} listing={listing} reload={reload} />
      ))}
      <AddServer onAdded={reload} />
    </>
  );
}

export default {
  title: 'MCP servers',
  summary: 'Give Claude the tools of a remote MCP server. Each call asks first, until you trust that tool.',
  icon: Plug,
  order: 65,
  Content,
} satisfies Section;
