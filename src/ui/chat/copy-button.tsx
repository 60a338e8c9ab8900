import { Check, Copy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { IconButton } from '../components/button';
import { report } from './state/screen';

const CONFIRM_MS = 1500;

export function CopyButton({ label, text }: { label: string; text: string }): JSX.Element {
  const [isCopied, setCopied] = useState(false);
  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(text);
    setCopied(true);
    setTimeout(() => setCopied(false), CONFIRM_MS);
  }
  return (
    <IconButton
      small
      label={isCopied ? 'Copied' : label}
      icon={isCopied ? Check : Copy}
      onClick={() => report(copy())}
    />
  );
}
