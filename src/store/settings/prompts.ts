import * as z from 'zod/mini';
import { defineSetting } from '../setting';

export const PROMPT_NAME_LIMIT = 60;
export const PROMPT_TEXT_LIMIT = 10_000;

/** `text` may hold the placeholders {selection} and {page}. */
export const prompt = z.object({
  id: z.string(),
  name: z.string().check(z.minLength(1), z.maxLength(PROMPT_NAME_LIMIT)),
  text: z.string().check(z.minLength(1), z.maxLength(PROMPT_TEXT_LIMIT)),
});
export type Prompt = z.infer<typeof prompt>;

/** The user's own. Only these join the context menu. */
export const savedPrompts = defineSetting('savedPrompts', z.array(prompt), []);

export const STARTER_PROMPTS: Prompt[] = [
  {
    id: 'draft-reply',
    name: 'Draft a reply',
    text: 'Draft a reply to the customer on {page}. Look up any order they mention and check any policy that applies, then put the reply in the reply box.',
  },
  { id: 'summarise', name: 'Summarise this page', text: 'Summarise {page} in a few short points.' },
  { id: 'translate', name: 'Translate the selection', text: 'Translate {selection} into English.' },
];
