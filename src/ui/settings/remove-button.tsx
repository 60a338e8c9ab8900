import { Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../components/button';

interface Props {
  name: string;
  /** The company whose policy holds it. It cannot then be removed. */
  sharedBy?: string;
  onRemove(): void;
}

/** Takes a second press, since what it removes cannot be brought back. */
export function RemoveButton({ name, sharedBy, onRemove }: Props): JSX.Element {
  const [isArmed, setArmed] = useState(false);
  if (sharedBy) return <span class="badge">Set by {sharedBy}</span>;
  return (
    <Button
      variant={isArmed ? 'danger' : 'quiet'}
      icon={Trash2}
      once
      aria-label={isArmed ? `Remove for good: ${name}` : `Remove ${name}`}
      onClick={() => (isArmed ? onRemove() : setArmed(true))}
      // A key that is held down would press twice.
      onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
      onBlur={() => setArmed(false)}
    >
      {isArmed && 'Remove for good'}
    </Button>
  );
}
