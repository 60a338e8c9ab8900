import {
  addedPrompts,
  PROMPT_LIMIT,
  PROMPT_NAME_LIMIT,
  PROMPT_TEXT_LIMIT,
  type Prompt,
  STARTER_PROMPTS,
  savedPrompts,
} from '../../store/settings/prompts';
import { buildMenu } from '../menu';
import { commandGroup } from '../protocol';

function withPrompt(saved: Prompt[], typed: Prompt): Prompt[] {
  const { id } = typed;
  const [name, text] = [typed.name.trim(), typed.text.trim()];
  const others = saved.filter((other) => other.id !== id);
  if (!name || !text) throw new Error('A prompt needs both a name and a text.');
  if (name.length > PROMPT_NAME_LIMIT) throw new Error(`A name can have up to ${PROMPT_NAME_LIMIT} characters.`);
  if (text.length > PROMPT_TEXT_LIMIT) throw new Error(`A text can have up to ${PROMPT_TEXT_LIMIT} characters.`);
  if (others.length >= PROMPT_LIMIT) throw new Error(`There can be at most ${PROMPT_LIMIT} prompts.`);
  if (others.some((other) => other.name.toLowerCase() === name.toLowerCase())) {
    throw new Error(`You already have a prompt named "${name}".`);
  }
  const index = saved.findIndex((old) => old.id === id);
  const prompt = { id, name, text, ...(typed.macro && { macro: true }) };
  return index < 0 ? [...saved, prompt] : saved.with(index, prompt);
}

async function changePrompts(change: (saved: Prompt[]) => Prompt[]): Promise<void> {
  await navigator.locks.request(savedPrompts.key, async () => savedPrompts.set(change(await savedPrompts.get())));
  await buildMenu();
}

export default commandGroup('prompts', {
  list: async (): Promise<Prompt[]> => [...(await addedPrompts()), ...STARTER_PROMPTS],
  save: (prompt: Prompt): Promise<void> => changePrompts((saved) => withPrompt(saved, prompt)),
  remove: (id: string): Promise<void> => changePrompts((saved) => saved.filter((prompt) => prompt.id !== id)),
});
