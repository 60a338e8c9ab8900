import type { LucideIcon } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { IconButton } from '../components/button';
import { Confirm } from './confirm';
import { chooseFilesInPanel, choosingOn } from './state/panel';
import { isPopup, report, type ScreenName } from './state/screen';

interface Props {
  label: string;
  icon: LucideIcon;
  /** The screen that it is on. */
  screen: ScreenName;
  accept?: string;
  onFiles(files: File[]): void;
}

export function FileButton({ label, icon, screen, accept, onFiles }: Props): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const choose = (): unknown => (isPopup ? report(chooseFilesInPanel()) : picker.current?.click());
  return (
    <>
      <input
        ref={picker}
        type="file"
        accept={accept}
        multiple
        hidden
        onChange={({ currentTarget }) => {
          onFiles([...(currentTarget.files ?? [])]);
          currentTarget.value = '';
        }}
      />
      <IconButton label={label} icon={icon} onClick={choose} />
      {/* The browser opens the dialog only for a click in this window. */}
      {choosingOn.value === screen && (
        <Confirm
          title={label}
          text="A file dialog would close the popup, so Tabclerk has moved to the side panel."
          action="Choose files"
          onAnswer={(isAgreed) => {
            choosingOn.value = undefined;
            if (isAgreed) choose();
          }}
        />
      )}
    </>
  );
}
