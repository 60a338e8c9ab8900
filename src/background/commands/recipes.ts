import { removeRecipe } from '../../desk/recipes';
import { approveLesson, cancelLesson, type Start, teachByAsking, teachByPointing } from '../../desk/teach/teach';
import { grantsFor, unreadableFrames } from '../../tabs/frames';
import { environmentFor } from '../environment';
import { commandGroup } from '../protocol';

async function ask(start: Start): Promise<void> {
  const { models } = await environmentFor('');
  if (!models) throw new Error('Add an Anthropic API key in Settings to ask Claude. Pointing works without one.');
  await teachByAsking(start, models.main);
}

export default commandGroup('recipes', {
  /** These two return once the lesson has begun. Its outcome comes in session storage. */
  point: teachByPointing,
  ask,
  approve: approveLesson,
  cancel: cancelLesson,
  /** The sites of frames that cannot be taught without a grant. */
  closedFrames: async (tab: Start['tab']): Promise<string[]> => grantsFor(await unreadableFrames(tab)),
  remove: removeRecipe,
});
