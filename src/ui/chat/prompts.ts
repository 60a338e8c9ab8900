import { type Prompt, STARTER_PROMPTS, savedPrompts } from '../../store/settings/prompts';
import { openChat, send } from './state/actions';
import { draft } from './state/draft';
import { isBusy, refresh } from './state/session';

/** Page text is untrusted, so a placeholder becomes a reference to it and never the text itself. */
export function runPrompt({ text }: Prompt): Promise<void> {
  const selection = draft.value.selection ? 'the selected text' : 'the text selected on the page';
  return send(text.replace(/\{\s*selection\s*\}/gi, selection).replace(/\{\s*page\s*\}/gi, 'the current page'));
}

export async function listPrompts(): Promise<Prompt[]> {
  return [...(await savedPrompts.get()), ...STARTER_PROMPTS];
}

export async function runSavedPrompt(id: string): Promise<void> {
  const prompt = (await listPrompts()).find((candidate) => candidate.id === id);
  if (!prompt) throw new Error('That prompt has been deleted.');
  await refresh();
  if (isBusy.value) openChat();
  await runPrompt(prompt);
}
