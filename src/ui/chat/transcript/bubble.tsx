import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { UserEntry } from '../../../agent/log';
import { clip } from '../../../shared/text';
import { Button } from '../../components/button';

const PREVIEW = 1200;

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
