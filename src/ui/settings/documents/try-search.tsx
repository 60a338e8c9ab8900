import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { clip, messageOf } from '../../../agent/text';
import type documents from '../../../background/commands/documents';
import type { Hit } from '../../../store/documents/search';
import { Field } from '../../components/field';
import { Group } from '../../components/group';
import { List, ListRow } from '../../components/list';
import { remote } from '../../worker';

const { search } = remote<typeof documents>('documents');
const EXCERPT_LENGTH = 220;

export function TrySearch(): JSX.Element {
  const [query, setQuery] = useState('');
  const [{ hits, error }, setFound] = useState<{ hits?: Hit[]; error?: string }>({});
  useEffect(() => {
    let isLatest = true;
    if (!query.trim()) setFound({});
    else {
      search(query).then(
        (hits) => isLatest && setFound({ hits }),
        (cause) => isLatest && setFound({ error: messageOf(cause) }),
      );
    }
    return () => {
      isLatest = false;
    };
  }, [query]);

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
