import { Upload } from 'lucide-preact';
import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';

interface Props {
  label: string;
  hint?: string;
  accept?: string;
  multiple?: boolean;
  disabled?: boolean;
  onFiles(files: File[]): void;
}

/** The native file input covers the whole area, so clicks, drops and the keyboard all reach it. */
export function FileDrop({ label, hint, onFiles, ...input }: Props): JSX.Element {
  const id = useId();
  const [isOver, setOver] = useState(false);
  return (
    <div class={isOver ? 'file-drop over' : 'file-drop'}>
      <Upload aria-hidden />
      <label for={id}>{label}</label>
      <p class="hint" id={`${id}-hint`}>
        {hint}
      </p>
      <input
        {...input}
        id={id}
        type="file"
        aria-describedby={`${id}-hint`}
        onDragEnter={() => setOver(true)}
        onDragLeave={() => setOver(false)}
        onDrop={() => setOver(false)}
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          currentTarget.value = '';
          if (files.length > 0) onFiles(files);
        }}
      />
    </div>
  );
}
