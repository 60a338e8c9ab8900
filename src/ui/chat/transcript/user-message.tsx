import { Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import type { UserEntry } from '../../../agent/log';
import { IconButton } from '../../components/button';
import { CopyButton } from '../copy-button';
import { lazy } from '../lazy';
import { editKey, edits, setEdit } from '../state/edits';
import { Bubble, namesIn } from './bubble';

const Editor = lazy(async () => (await import('./editor')).Editor);

export function UserMessage({ entry, index }: { entry: UserEntry; index: number }): JSX.Element {
  const edited = edits.value[editKey(index)];
  if (edited !== undefined) return <Editor entry={entry} index={index} text={edited} />;
  return (
    <div class="from-user">
      <div class="on-hover">
        <CopyButton label="Copy question" text={entry.text || (entry.selection ?? '')} />
        <IconButton small label="Edit" icon={Pencil} onClick={() => setEdit(editKey(index), entry.text)} />
      </div>
      <Bubble text={entry.text} selection={entry.selection} names={namesIn(entry)} />
    </div>
  );
}
