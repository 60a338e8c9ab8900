import { Download, Upload } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { exportChats } from '../../../store/chat-export';
import { type Chat, listChats, searchChats } from '../../../store/chats';
import { Button, IconButton } from '../../components/button';
import { StatusLine, useTask } from '../../components/status';
import { download } from '../../download';
import { HistoryRow, history } from './history-row';
import { Screen } from './screen';

const PAGE = 40;
const TYPING_PAUSE_MS = 120;
/** A browser passes at most 64 MB between a page and the worker. */
const IMPORT_LIMIT_MB = 50;

/** Exports that are each small enough to import again. */
async function* exportsOf(ids: string[]): AsyncGenerator<string> {
  const json = await exportChats(ids);
  if (ids.length < 2 || new Blob([json]).size <= IMPORT_LIMIT_MB * 1e6) yield json;
  else for (const half of [ids.slice(0, ids.length / 2), ids.slice(ids.length / 2)]) yield* exportsOf(half);
}

async function exportAll(): Promise<string | undefined> {
  let files = 0;
  for await (const json of exportsOf((await listChats()).map(({ id }) => id))) {
    files += 1;
    download(files === 1 ? 'tabclerk-chats.json' : `tabclerk-chats-${files}.json`, json, 'application/json');
  }
  return files > 1 ? `Exported as ${files} files. Keep them all.` : undefined;
}

async function importFile(file: File): Promise<string> {
  if (file.size > IMPORT_LIMIT_MB * 1e6) throw new Error(`${file.name} is over the ${IMPORT_LIMIT_MB} MB limit.`);
  const { decode } = await import('../../../formats/decode');
  const count = await history.importJson(decode(await file.arrayBuffer()));
  return `Imported ${count} ${count === 1 ? 'chat' : 'chats'}.`;
}

export function HistoryScreen(): JSX.Element {
  const [query, setQuery] = useState('');
  const [chats, setChats] = useState<Chat[]>();
  const [limit, setLimit] = useState(PAGE);
  const [changes, setChanges] = useState(0);
  const picker = useRef<HTMLInputElement>(null);
  const search = useRef<HTMLInputElement>(null);
  const task = useTask();
  useEffect(() => {
    let isCurrent = true;
    const load = async (): Promise<void> => {
      const found = await (query.trim() ? searchChats(query) : listChats());
      if (isCurrent) setChats(found);
    };
    const timer = setTimeout(load, query ? TYPING_PAUSE_MS : 0);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [query, changes]);

  async function run(work: () => Promise<unknown>): Promise<void> {
    await task.run(work);
    setChanges((count) => count + 1);
    search.current?.focus();
  }

  const actions = (
    <>
      <IconButton label="Import chats" icon={Upload} onClick={() => picker.current?.click()} />
      <IconButton label="Export all chats" icon={Download} onClick={() => run(exportAll)} />
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          currentTarget.value = '';
          if (file) run(() => importFile(file));
        }}
      />
    </>
  );
  return (
    <Screen title="History" actions={actions}>
      <div class="row">
        <input
          ref={search}
          class="input"
          type="search"
          dir="auto"
          aria-label="Search chats"
          placeholder="Search chats and orders"
          value={query}
          onInput={({ currentTarget }) => setQuery(currentTarget.value)}
        />
      </div>
      <StatusLine status={task.status} />
      <div class="body">
        {chats?.length === 0 && (
          <p class="nothing">
            {query.trim() ? 'No chat holds all of those words.' : 'Your chats will be kept here, in this browser.'}
          </p>
        )}
        <ul class="list">
          {chats?.slice(0, limit).map((chat) => (
            <HistoryRow key={chat.id} chat={chat} run={run} />
          ))}
        </ul>
        {chats && chats.length > limit && (
          <Button small onClick={() => setLimit(limit + PAGE)}>
            Show more ({chats.length - limit} left)
          </Button>
        )}
      </div>
    </Screen>
  );
}
