import { ChevronLeft, ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Chat } from '../../../store/database';
import { IconButton } from '../../components/button';
import { chatId, chooseChat } from '../state/session';

export function Versions({ versions }: { versions: Chat[] }): JSX.Element | null {
  const at = versions.findIndex(({ id }) => id === chatId.value);
  // A button that became disabled would drop the keyboard's focus, so the ends join up.
  const step = (by: number) => (): void => {
    chooseChat(versions.at((at + by) % versions.length)?.id ?? chatId.value);
  };
  if (at < 0) return null;
  return (
    <nav class="versions" aria-label="Versions of this chat">
      <IconButton small label="Previous version" icon={ChevronLeft} onClick={step(-1)} />
      <span role="status">{`Version ${at + 1} of ${versions.length}`}</span>
      <IconButton small label="Next version" icon={ChevronRight} onClick={step(1)} />
    </nav>
  );
}
