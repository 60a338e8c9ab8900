import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { clip } from '../../../shared/text';
import { IconButton } from '../../components/button';
import { draft, editDraft } from '../state/draft';
import { focusMessage, report } from '../state/screen';

const QUOTE_PREVIEW = 400;

function Remove({ name, remove }: { name: string; remove(): void }): JSX.Element {
  const onClick = (): void => {
    remove();
    focusMessage();
  };
  return <IconButton small label={`Remove ${name}`} icon={X} onClick={onClick} />;
}

/** What will go with the message: its quoted selection, tabs and files. */
export function Enclosures(): JSX.Element {
  const { selection, tabs = [], files = [] } = draft.value;
  const chips = [
    ...tabs.map((tab) => ({
      name: tab.title,
      remove: () => editDraft({ tabs: tabs.filter((other) => other !== tab) }),
    })),
    ...files.map((file) => ({
      name: file.name,
      remove() {
        editDraft({ files: files.filter((other) => other !== file) });
        report(import('../state/draft-files').then(({ dropFile }) => dropFile(file)));
      },
    })),
  ];
  return (
    <div class="enclosures">
      {selection && (
        <div class="quoted">
          <blockquote dir="auto">{clip(selection, QUOTE_PREVIEW)}</blockquote>
          <Remove name="the quote" remove={() => editDraft({ selection: undefined })} />
        </div>
      )}
      {chips.map((chip, index) => (
        <span class="chip" key={index}>
          <bdi class="clipped">{chip.name}</bdi>
          <Remove {...chip} />
        </span>
      ))}
    </div>
  );
}
