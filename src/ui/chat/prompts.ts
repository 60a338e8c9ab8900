import type promptCommands from '../../background/commands/prompts';
import type { Prompt } from '../../store/settings/prompts';
import { remote } from '../worker';
import { openChat, send } from './state/actions';
import { draft, editDraft } from './state/draft';
import { isBusy, refresh } from './state/session';

/** Page text is untrusted, so a placeholder becomes a reference to it and never the text itself. */
function runPrompt({ text }: Prompt): Promise<void> {
  const selection = draft.value.selection ? 'the selected text' : 'the text selected on the page';
  return send(text.replace(/\{\s*selection\s*\}/gi, selection).replace(/\{\s*page\s*\}/gi, 'the current page'));
}

export const listPrompts = remote<typeof promptCommands>('prompts').list;

export function matching(prompts: Prompt[], query: string): Prompt[] {
  return prompts.filter(({ name }) => name.toLowerCase().includes(query.trim().toLowerCase()));
}

/** Runs a prompt in place of the "/name" that was typed. */
export async function choosePrompt(prompt: Prompt): Promise<void> {
  if (isBusy.value) return;
  editDraft({ text: '' });
  await runPrompt(prompt);
}

/** Enter after "/name", before the list has shown. A text that names no prompt is an ordinary message. */
export async function submitQuery(query: string): Promise<void> {
  const [first] = matching(await listPrompts(), query);
  await (first ? choosePrompt(first) : send());
}

export async function runSavedPrompt(id: string): Promise<void> {
  const prompt = (await listPrompts()).find((candidate) => candidate.id === id);
  if (!prompt) throw new Error('That prompt has been deleted.');
  await refresh();
  if (isBusy.value) openChat();
  await runPrompt(prompt);
}
