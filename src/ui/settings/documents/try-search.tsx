import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type documents from '../../../background/commands/documents';
import { clip } from '../../../shared/text';
import { Field } from '../../components/field';
import { Group } from '../../components/group';
import { List, ListRow } from '../../components/list';
import { useStored } from '../../use-stored';
import { remote } from '../../worker';

const { search } = remote<typeof documents>('documents');
const EXCERPT_LENGTH = 220;

export function TrySearch(): JSX.Element {
  const [query, setQuery] = useState('');
  const { value: hits, error } = useStored(
    async () => (query.trim() ? search(query) : undefined),
    ['documents'],
    [query],
  );

  return (
    <Group>
      <Field
        label="Try a search"
        hint="Shows the passages that Claude would get."
        value={query}
        onInput={setQuery}
        error={error}
      />
      {hits && (
        <List empty="No passage has these words.">
          {hits.map(({ title, text, source }) => (
            <ListRow
              key={source}
              title={<a href={`/${source}`}>{title}</a>}
              detail={<bdi>{clip(text, EXCERPT_LENGTH)}</bdi>}
            />
          ))}
        </List>
      )}
    </Group>
  );
}
