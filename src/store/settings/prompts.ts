import * as z from 'zod/mini';
import { defineRule } from '../policy/rule';
import { defineSetting } from '../setting';

export const PROMPT_LIMIT = 500;
export const PROMPT_NAME_LIMIT = 60;
export const PROMPT_TEXT_LIMIT = 10_000;

/** `text` may hold variables, and a prompt's the placeholders {selection} and {page}. */
const prompt = z.object({
  id: z.string(),
  name: z.string().check(z.minLength(1), z.maxLength(PROMPT_NAME_LIMIT)),
  text: z.string().check(z.minLength(1), z.maxLength(PROMPT_TEXT_LIMIT)),
  /** Its text goes into the reply box, and not to the model. */
  macro: z.optional(z.boolean()),
});
export type Prompt = z.infer<typeof prompt>;

/** The user's own. Change them through the `prompts` commands, which rebuild the context menu. */
export const savedPrompts = defineSetting('savedPrompts', z.array(prompt), []);

export const sharedPrompts = defineRule('sharedPrompts', {
  schema: z.pipe(
    z.array(z.omit(prompt, { id: true })),
    z.transform((all) => all.map((one, index): Prompt => ({ ...one, id: `shared-${index}` }))),
  ),
  expected: `a list of prompts, each with a "name" of up to ${PROMPT_NAME_LIMIT} characters and a "text" of up to ${PROMPT_TEXT_LIMIT}`,
  fallback: () => undefined,
  meanwhile: 'no prompt is shared',
});

/** The company's and the user's. Only these join the context menu. */
export async function addedPrompts(): Promise<Prompt[]> {
  const [shared = [], own] = await Promise.all([sharedPrompts.get(), savedPrompts.get()]);
  return [...shared, ...own];
}

export const DRAFT_A_REPLY: Prompt = {
  id: 'draft-reply',
  name: 'Draft a reply',
  text: 'Draft a reply to this ticket.',
};

export const STARTER_PROMPTS: Prompt[] = [
  DRAFT_A_REPLY,
  { id: 'summarise', name: 'Summarise this page', text: 'Summarise {page} in a few short points.' },
  { id: 'translate', name: 'Translate the selection', text: 'Translate {selection} into English.' },
  { id: 'shift', name: 'Summarise my shift', text: 'Summarise my shift.' },
];
