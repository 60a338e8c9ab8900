import type { JSX, RefObject } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Prompt } from '../../../store/settings/prompts';
import { choosePrompt, highlighted, listPrompts, matching } from '../prompts';
import { editDraft } from '../state/draft';
import { report } from '../state/screen';

/** Returns whether it used the key. */
export type KeyHandler = (event: KeyboardEvent) => boolean;

interface Props {
  query: string;
  step: number;
  setStep(step: number): void;
  keys: RefObject<KeyHandler | null>;
  box: RefObject<HTMLTextAreaElement | null>;
}

/** The prompts that "/" offers. Focus stays in the message box, which passes its keys on. */
export function PromptList({ query, step, setStep, keys, box }: Props): JSX.Element | null {
  const [prompts, setPrompts] = useState<Prompt[]>([]);
  useEffect(() => {
    report(listPrompts().then(setPrompts));
  }, []);
  const matches = matching(prompts, query);
  const active = highlighted(matches, step);

  useLayoutEffect(() => {
    if (!active) return;
    const id = `prompt-${matches.indexOf(active)}`;
    box.current?.setAttribute('aria-controls', 'prompts');
    box.current?.setAttribute('aria-activedescendant', id);
    document.getElementById(id)?.scrollIntoView({ block: 'nearest' });
    keys.current = (event) => {
      if (event.key === 'ArrowDown') setStep(step + 1);
      else if (event.key === 'ArrowUp') setStep(step - 1);
      else if (event.key === 'Escape') editDraft({ text: '' });
      else return false;
      return true;
    };
    return () => {
      keys.current = null;
      box.current?.removeAttribute('aria-controls');
      box.current?.removeAttribute('aria-activedescendant');
    };
  });

  if (!active) return null;
  return (
    <div class="menu prompts" id="prompts" role="listbox" aria-label="Prompts" tabIndex={0}>
      {matches.map((prompt, index) => (
        <button
          type="button"
          role="option"
          key={prompt.id}
          id={`prompt-${index}`}
          tabIndex={-1}
          aria-selected={prompt === active}
          onClick={() => report(choosePrompt(prompt))}
        >
          <bdi>{prompt.name}</bdi>
          <bdi class="hint clipped">{prompt.text}</bdi>
        </button>
      ))}
    </div>
  );
}
