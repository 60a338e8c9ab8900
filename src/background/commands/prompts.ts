import { addedPrompts, type Prompt, STARTER_PROMPTS, savedPrompts } from '../../store/settings/prompts';
import { buildMenu } from '../menu';
import { commandGroup } from '../protocol';

export default commandGroup('prompts', {
  list: async (): Promise<Prompt[]> => [...(await addedPrompts()), ...STARTER_PROMPTS],
  /** The worker stores them, because only a message wakes it to rebuild the menu. */
  async save(prompts: Prompt[]): Promise<void> {
    await savedPrompts.set(prompts);
    await buildMenu();
  },
});
