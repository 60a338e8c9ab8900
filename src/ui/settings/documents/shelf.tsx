import { Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { StoredDocument } from '../../../store/documents/database';
import { listDocuments, removeDocument } from '../../../store/documents/library';
import { linkTo } from '../../../store/documents/link';
import { IconButton } from '../../components/button';
import { Field } from '../../components/field';
import { FileDrop } from '../../components/file-drop';
import { Group } from '../../components/group';
import { List, ListRow } from '../../components/list';
import { type Status, StatusLine, useTask } from '../../components/status';
import { addFiles, type Report } from './add';
import { TrySearch } from './try-search';

const SHOWN = 50;
const FILTER_FROM = 8;

const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export function describe({ url, passages, addedAt }: StoredDocument): string {
  const added = `added ${new Date(addedAt).toLocaleDateString('en', { dateStyle: 'medium' })}`;
  return [url && URL.parse(url)?.host, counted(passages, 'passage'), added].filter(Boolean).join(' · ');
}

function outcomeOf({ added, replaced }: Report): Status | undefined {
  if (added === 0) return undefined;
  const earlier = replaced.length > 3 ? counted(replaced.length, 'file') : replaced.join(', ');
  return {
    tone: 'success',
    text: `Added ${counted(added, 'document')}.${earlier && ` Replaced the earlier ${earlier}.`}`,
  };
}

function Drop({ onAdded }: { onAdded(): Promise<void> }): JSX.Element {
  const [status, setStatus] = useState<Status>();
  const [problems, setProblems] = useState<Report['problems']>([]);

  async function add(files: File[]): Promise<void> {
    setProblems([]);
    const report = await addFiles(files, (text) => setStatus({ tone: 'busy', text }));
    await onAdded();
    setStatus(outcomeOf(report));
    setProblems(report.problems);
  }

  const failures = problems.map(({ name, message }) => `${name}: ${message}`).join('\n');
  return (
    <Group>
      <FileDrop
        label="Add documents"
        hint="Drop or choose Markdown, text, HTML, PDF, DOCX or CSV files, up to 50 MB each."
        multiple
        disabled={status?.tone === 'busy'}
        onFiles={add}
      />
      <StatusLine status={status} />
      <StatusLine status={failures ? { tone: 'error', text: failures } : undefined} />
    </Group>
  );
}

export function Shelf(): JSX.Element {
  const [documents, setDocuments] = useState<StoredDocument[]>();
  const [filter, setFilter] = useState('');
  const task = useTask();
  const refresh = (): Promise<void> =>
    listDocuments().then(setDocuments, (error) => task.run(() => Promise.reject(error)));
  useEffect(() => {
    refresh();
    // A page may have been saved from the chat meanwhile.
    addEventListener('focus', refresh);
    return () => removeEventListener('focus', refresh);
  }, []);

  async function remove({ id, name }: StoredDocument): Promise<string> {
    await removeDocument(id);
    await refresh();
    return `Removed ${name}.`;
  }

  const matching = documents?.filter(({ name }) => name.toLowerCase().includes(filter.trim().toLowerCase())) ?? [];
  return (
    <>
      <Drop onAdded={refresh} />
      {documents?.[0] && <TrySearch key={documents.length} />}
      <Group title="Your documents" hint="A file of the same name, or a page saved again, replaces the earlier copy.">
        {(filter || matching.length >= FILTER_FROM) && (
          <Field label="Filter by name" value={filter} onInput={setFilter} />
        )}
        <List empty={documents && (filter ? 'No document has that name.' : 'No documents yet.')}>
          {matching.slice(0, SHOWN).map((document) => (
            <ListRow
              key={document.id}
              title={<a href={`/${linkTo({ documentId: document.id })}`}>{document.name}</a>}
              detail={describe(document)}
              actions={
                <IconButton
                  label={`Remove ${document.name}`}
                  icon={Trash2}
                  onClick={() => task.run(() => remove(document), 'Removing…')}
                />
              }
            />
          ))}
        </List>
        {matching.length > SHOWN && (
          <p class="hint">{`The newest ${SHOWN} of ${counted(matching.length, 'document')}.`}</p>
        )}
        <StatusLine status={task.status} />
      </Group>
    </>
  );
}
