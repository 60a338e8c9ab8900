import { lastOf } from '../../agent/log';
import type historyCommands from '../../background/commands/history';
import type promptCommands from '../../background/commands/prompts';
import type { Handoff } from '../../background/protocol';
import type { Prompt } from '../../store/settings/prompts';
import { VARIABLE } from '../../store/variables';
import { remote } from '../worker';
import { newChat, send, sendMessage } from './state/actions';
import { type Draft, draft, editDraft } from './state/draft';
import { focusMessage } from './state/screen';
import { chatId, entries, isBusy, refresh, tail } from './state/session';
import { shelf } from './state/shelf';
import { activeTab, noteVisit } from './state/tab';
import { returnToTab } from './state/ticket';

const history = remote<typeof historyCommands>('history');

/** Every chat that a prompt begins has the same first words, so it is named after its page instead, as a ticket's already is. */
async function nameIfBegunBy(message: string, name: string): Promise<void> {
  const asked = entries.value.filter((entry) => entry.kind === 'user');
  if (shelf.value || tail.value?.from !== 0 || asked.length !== 1 || asked[0]?.text !== message) return;
  await history.rename({ chatId: chatId.value, title: [name, activeTab.value?.title].filter(Boolean).join(': ') });
}

/** What the context menu ran a prompt on. Such a prompt has nothing to do with the draft. */
type Clicked = Pick<Draft, 'selection'>;

/** Page text is untrusted, so a placeholder becomes a reference to it and never the text itself. */
async function runPrompt({ name, text, macro }: Prompt, clicked?: Clicked): Promise<void> {
  if (macro) return (await import('./ticket/macro')).insertMacro(name, text);
  const selection = (clicked ?? draft.value).selection ? 'the selected text' : 'the text selected on the page';
  const message = text
    .replace(/\{\s*selection\s*\}/gi, selection)
    .replace(/\{\s*page\s*\}/gi, 'the current page')
    .replace(VARIABLE, '[the $1’s $2]');
  await (clicked ? sendMessage({ ...clicked, text: message }) : send(message));
  await nameIfBegunBy(message.trim(), name);
}

export const listPrompts = remote<typeof promptCommands>('prompts').list;

export function matching(prompts: Prompt[], query: string): Prompt[] {
  return prompts.filter(({ name }) => name.toLowerCase().includes(query.trim().toLowerCase()));
}

/** `step` counts the presses of the down arrow, less those of the up arrow. */
export function highlighted(matches: Prompt[], step: number): Prompt | undefined {
  return matches.at(step % matches.length);
}

/** Runs a prompt in place of the "/name" that was typed. */
export async function choosePrompt(prompt: Prompt): Promise<void> {
  if (isBusy.value) return;
  editDraft({ text: '' });
  await runPrompt(prompt);
}

/** Sends "/name", whether or not the list has shown yet. A text that names no prompt is an ordinary message. */
export async function submitQuery(query: string, step: number): Promise<void> {
  const prompt = highlighted(matching(await listPrompts(), query), step);
  await (prompt ? choosePrompt(prompt) : send());
}

export async function runSavedPrompt(id: string, clicked?: Clicked): Promise<void> {
  const prompt = (await listPrompts()).find((candidate) => candidate.id === id);
  if (!prompt) throw new Error('That prompt has been deleted.');
  await returnToTab();
  await refresh();
  if (isBusy.value && !prompt.macro) {
    // The draft that is asked for again is the one under way.
    if (shelf.value && lastOf(entries.value, 'user')?.text === prompt.text && !clicked?.selection) return;
    await newChat();
  }
  await runPrompt(prompt, clicked);
}

export async function acceptHandoff({ refusal, promptId, selection: text }: Handoff): Promise<void> {
  if (refusal) throw new Error(refusal);
  noteVisit();
  focusMessage();
  const selection = text || undefined;
  if (promptId) return runSavedPrompt(promptId, { selection });
  await returnToTab();
  editDraft({ selection });
}

export async function triage(): Promise<void> {
  await returnToTab();
  await refresh();
  if (isBusy.value) await newChat();
  await sendMessage({ text: 'Triage these' });
}
