import { ArrowUp, Square } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { IconButton } from '../../components/button';
import { isComposing, isSubmit } from '../keys';
import { lazy } from '../lazy';
import { send, stop } from '../state/actions';
import { draft, editDraft, hasContent } from '../state/draft';
import { focusMessage, report, screen } from '../state/screen';
import { isBusy } from '../state/session';
import { Turns } from '../transcript/transcript';
import type { KeyHandler } from './prompt-list';
import { TabChip } from './tab-chip';
import { attach, Tools } from './tools';

const Enclosures = lazy(async () => (await import('./enclosures')).Enclosures);
const PromptList = lazy(async () => (await import('./prompt-list')).PromptList);

function attachPasted(event: ClipboardEvent): void {
  const data = event.clipboardData;
  // Office programs copy a picture of the text along with the text.
  if (!data?.files.length || data.types.includes('text/plain')) return;
  event.preventDefault();
  attach([...data.files]);
}

export function Composer(): JSX.Element {
  const { text, selection, tabs, files } = draft.value;
  const box = useRef<HTMLTextAreaElement>(null);
  const promptKeys = useRef<KeyHandler | null>(null);
  const query = /^\/([^\n]{0,60})$/.exec(text)?.[1];
  const [step, setStep] = useState(0);
  useLayoutEffect(() => setStep(0), [query]);
  const isShown = screen.value === 'chat';
  useLayoutEffect(() => {
    if (isShown) box.current?.focus();
  }, [isShown]);

  function submit(): Promise<void> {
    return query === undefined ? send() : import('../prompts').then(({ submitQuery }) => submitQuery(query, step));
  }

  function sendOrStop(): void {
    report(isBusy.value ? stop() : submit());
    focusMessage();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (isComposing(event)) return;
    if (promptKeys.current?.(event)) event.preventDefault();
    else if (isSubmit(event)) {
      event.preventDefault();
      report(submit());
    }
  }

  return (
    <div class="composer">
      {query !== undefined && <PromptList query={query} step={step} setStep={setStep} keys={promptKeys} box={box} />}
      <TabChip />
      <div class="sheet">
        {Boolean(selection || tabs?.length || files?.length) && <Enclosures />}
        <textarea
          ref={box}
          id="message"
          aria-label="Message"
          dir="auto"
          rows={2}
          placeholder={
            selection ? 'Ask about it, or press Enter for an explanation' : 'Ask, paste an order number, or type /'
          }
          value={text}
          onInput={({ currentTarget }) => {
            editDraft({ text: currentTarget.value });
            Turns.preload();
          }}
          onKeyDown={onKeyDown}
          onPaste={attachPasted}
        />
        <div class="tools">
          <Tools />
          <IconButton
            variant="primary"
            label={isBusy.value ? 'Stop' : 'Send'}
            icon={isBusy.value ? Square : ArrowUp}
            disabled={!(isBusy.value || hasContent(draft.value))}
            once
            onClick={sendOrStop}
          />
        </div>
      </div>
    </div>
  );
}
