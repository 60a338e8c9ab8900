import { readTool, type Tool, type ToolContext, writeTool } from '../../agent/tool';
import type { BoundTab } from '../../shared/card';
import { hasMovedOn } from './binding';

/** The same context, if no more of its tabs have moved on; or else one in which those cannot be used. */
async function checked<Context extends ToolContext>(context: Context, isThorough = false): Promise<Context> {
  const check = async (tab: BoundTab, isAttached: boolean): Promise<BoundTab> =>
    !tab.hasMovedOn && (await hasMovedOn(tab, { isAttached, hasActed: Boolean(context.hasActed), isThorough }))
      ? { ...tab, hasMovedOn: true }
      : tab;
  const [tab, attachedTabs] = await Promise.all([
    context.tab && check(context.tab, false),
    Promise.all(context.attachedTabs.map((each) => check(each, true))),
  ]);
  const isSame = tab === context.tab && attachedTabs.every((each, index) => each === context.attachedTabs[index]);
  return isSame ? context : { ...context, tab, attachedTabs };
}

/** A tab may move on while it is read. What came of that, even an error, is thrown away. */
async function reading<Result>(
  context: ToolContext,
  read: (context: ToolContext) => Promise<Result>,
  isThorough = true,
): Promise<Result> {
  const before = await checked(context);
  const outcome = read(before);
  await outcome.catch(() => {});
  const after = await checked(before, isThorough);
  return after === before ? outcome : reading(after, read, isThorough);
}

/** A page tool that touches no other ticket than its turn's, and no other page than the one that was attached. */
export function guarded(tool: Tool): Tool {
  if (tool.effect === 'write') {
    return writeTool({
      ...tool,
      propose: (input, context) => reading(context, (safe) => tool.propose(input, safe)),
      run: async (plan: unknown, context) => tool.run(plan, await checked(context)),
    });
  }
  const { lookAhead } = tool;
  return readTool({
    ...tool,
    run: (input, context) => reading(context, (safe) => tool.run(input, safe)),
    // It follows straight on the binding, which has just read the page.
    lookAhead: lookAhead && ((text, context) => reading(context, (safe) => lookAhead(text, safe), false)),
  });
}
