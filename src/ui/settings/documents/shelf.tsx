import { Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { StoredDocument } from '../../../store/documents/database';
import { listDocuments, removeDocument } from '../../../store/documents/library';
import { linkTo } from '../../../store/documents/link';
import { IconButton } from '../../components/button';
import { Confirm } from '../../components/confirm';
import { Field } from '../../components/field';
import { Group } from '../../components/group';
import { List, ListRow } from '../../components/list';
import { StatusLine, useTask } from '../../components/status';
import { useStored } from '../../use-stored';
import { counted, Drop } from './drop';
import { TrySearch } from './try-search';

const SHOWN = 50;
const FILTER_FROM = 8;

export function describe({ url, passages, addedAt }: StoredDocument): string {
  const added = `added ${new Date(addedAt).toLocaleDateString('en', { dateStyle: 'medium' })}`;
  return [url && URL.parse(url)?.host, counted(passages, 'passage'), added].filter(Boolean).join(' · ');
}

export function Shelf(): JSX.Element {
  const { value: documents, error } = useStored(listDocuments, ['documents']);
  const [filter, setFilter] = useState('');
  const [toRemove, setToRemove] = useState<StoredDocument>();
  const task = useTask();

  async function remove({ id, name }: StoredDocument): Promise<string> {
    await removeDocument(id);
    return `Removed ${name}.`;
  }

  const matching = documents?.filter(({ name }) => name.toLowerCase().includes(filter.trim().toLowerCase())) ?? [];
  return (
    <>
      <Drop />
      {documents?.[0] && <TrySearch />}
      <Group title="Your documents" hint="To update one, add a file of the same name or save its page again.">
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
                <IconButton label={`Remove ${document.name}`} icon={Trash2} onClick={() => setToRemove(document)} />
              }
            />
          ))}
        </List>
        {matching.length > SHOWN && (
          <p class="hint">{`The newest ${SHOWN} of ${counted(matching.length, 'document')}.`}</p>
        )}
        <StatusLine status={error ? { tone: 'error', text: error } : task.status} />
      </Group>
      {toRemove && (
        <Confirm
          title={`Remove ${toRemove.name}?`}
          text="Claude will no longer find it, and citations of it will not open. This cannot be undone."
          action="Remove"
          variant="danger"
          onAnswer={(isAgreed) => {
            setToRemove(undefined);
            if (isAgreed) task.run(() => remove(toRemove), 'Removing…');
          }}
        />
      )}
    </>
  );
}
