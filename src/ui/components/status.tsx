import { CircleAlert, CircleCheck, LoaderCircle } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../shared/text';

export interface Status {
  tone: 'busy' | 'success' | 'error';
  text: string;
}

const ICONS = { busy: LoaderCircle, success: CircleCheck, error: CircleAlert };

const IS_SETTINGS = location.pathname.endsWith('/settings.html');

/** A service's failure is worded for the chat too, where it must say where to go. */
const forThisPage = (text: string): string => (IS_SETTINGS ? text.replace(/,? in Settings\b/g, '') : text);

export function StatusLine({ status }: { status: Status | undefined }): JSX.Element {
  const Icon = status && ICONS[status.tone];
  return (
    <p class={`status ${status?.tone ?? ''}`} role="status">
      {Icon && <Icon aria-hidden class={status.tone === 'busy' ? 'spin' : ''} />}
      {status?.tone === 'error' ? forThisPage(status.text) : status?.text}
    </p>
  );
}

export interface Task {
  status: Status | undefined;
  isBusy: boolean;
  /** Shows `busyText`, then the string that `work` returns, if any, or the error that it throws. */
  run(work: () => Promise<unknown>, busyText?: string): Promise<void>;
}

/** The state of a button's work, for a `StatusLine`. */
export function useTask(): Task {
  const [status, setStatus] = useState<Status>();
  return {
    status,
    isBusy: status?.tone === 'busy',
    async run(work, busyText = 'Working…') {
      setStatus({ tone: 'busy', text: busyText });
      try {
        const text = await work();
        setStatus(typeof text === 'string' ? { tone: 'success', text } : undefined);
      } catch (error) {
        setStatus({ tone: 'error', text: messageOf(error) });
      }
    },
  };
}
