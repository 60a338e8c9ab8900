import { Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { UserEntry } from '../../../agent/log';
import { clip } from '../../../shared/text';
import { Button, IconButton } from '../../components/button';
import { CopyButton } from '../copy-button';
import { lazy } from '../lazy';
import { editKey, edits, setEdit } from '../state/edits';

const PREVIEW = 1200;

const Editor = lazy(async () => (await import('./editor')).Editor);

interface BubbleProps {
  text: string;
  selection?: string;
  /** Of attached files and tabs. */
  names?: string[];
}

export function Bubble({ text, selection, names }: BubbleProps): JSX.Element {
  const [isWhole, setWhole] = useState(false);
  const show = (words: string): string => (isWhole ? words : clip(words, PREVIEW));
  return (
    <div class="bubble">
      <span class="unseen">You: </span>
      {selection && <blockquote dir="auto">{show(selection)}</blockquote>}
      {text && <p dir="auto">{show(text)}</p>}
      {Math.max(text.length, selection?.length ?? 0) > PREVIEW && (
        <Button small onClick={() => setWhole(!isWhole)}>
          {isWhole ? 'Show less' : 'Show all'}
        </Button>
      )}
      {names?.map((name, index) => (
        <span class="chip" key={index}>
          <bdi class="clipped">{name}</bdi>
        </span>
      ))}
    </div>
  );
}

export function namesIn({ attachedTabs = [], files = [] }: UserEntry): string[] {
  return [...attachedTabs.map(({ title, origin }) => title ?? origin ?? 'A tab'), ...files];
}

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
