import { Download, Upload } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../../shared/text';
import { exportChats } from '../../../store/chat-export';
import { listChats, searchChats } from '../../../store/chat-list';
import { firstVersionId } from '../../../store/chat-versions';
import { Button, IconButton } from '../../components/button';
import { StatusLine, useTask } from '../../components/status';
import { download } from '../../download';
import { catchDroppedFiles } from '../../dropped-files';
import { useStored } from '../../use-stored';
import { FileButton } from '../file-button';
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
  for await (const json of exportsOf((await listChats()).flatMap(({ versionIds }) => versionIds))) {
    files += 1;
    download(files === 1 ? 'tabclerk-chats.json' : `tabclerk-chats-${files}.json`, json, 'application/json');
  }
  return files > 1 ? `Exported as ${files} files. Keep them all.` : undefined;
}

async function importFile(file: File): Promise<number> {
  if (file.size > IMPORT_LIMIT_MB * 1e6) throw new Error(`${file.name} is over the ${IMPORT_LIMIT_MB} MB limit.`);
  const { decode } = await import('../../../formats/decode');
  return history.importJson(decode(await file.arrayBuffer()));
}

async function importFiles(files: File[]): Promise<string> {
  let count = 0;
  for (const file of files) {
    count += await importFile(file).catch((error) => {
      throw files.length > 1 ? new Error(`The import stopped at ${file.name}. ${messageOf(error)}`) : error;
    });
  }
  if (count === 0) return 'Imported 0 chats: there was nothing new.';
  return `Imported ${count} ${count === 1 ? 'chat' : 'chats'}.`;
}

export function HistoryScreen(): JSX.Element {
  const [typed, setTyped] = useState('');
  const [query, setQuery] = useState('');
  const [limit, setLimit] = useState(PAGE);
  const search = useRef<HTMLInputElement>(null);
  const task = useTask();
  const { value: chats, error } = useStored(() => (query ? searchChats(query) : listChats()), ['chats'], [query]);
  useEffect(() => {
    const timer = setTimeout(setQuery, TYPING_PAUSE_MS, typed.trim());
    return () => clearTimeout(timer);
  }, [typed]);

  async function run(work: () => Promise<unknown>): Promise<void> {
    await task.run(work);
    search.current?.focus();
  }

  const onFiles = (files: File[]): unknown => run(() => importFiles(files));
  useEffect(() => catchDroppedFiles(onFiles), []);

  const actions = (
    <>
      <FileButton
        label="Import chats"
        icon={Upload}
        screen="history"
        accept=".json,application/json"
        onFiles={onFiles}
      />
      <IconButton label="Export all chats" icon={Download} onClick={() => run(exportAll)} />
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
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      </div>
      <StatusLine status={error ? { tone: 'error', text: error } : task.status} />
      <div class="body">
        {chats?.length === 0 && (
          <p class="nothing">
            {query ? 'No chat holds all of those words.' : 'Your chats will be kept here, in this browser.'}
          </p>
        )}
        <ul class="list">
          {chats?.slice(0, limit).map((chat) => (
            <HistoryRow key={firstVersionId(chat.id)} chat={chat} run={run} />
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
