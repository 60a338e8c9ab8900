import * as z from 'zod/mini';
import { type Tool, writeTool } from '../../src/agent/tool';
import { type ListedAction, usableActions } from '../../src/desk/actions/catalog';
import { proposeAction } from '../../src/desk/actions/propose';
import { recoverAction, runAction } from '../../src/desk/actions/run';
import { type Value, valuesOf } from '../../src/desk/actions/values';

const TIME_LIMIT_MS = 120_000;
const HINTS = { row: ': the product or SKU of one line', money: ', like 12.50', text: '' };

function parameterFor({ name, kind, choices, isRequired }: Value): z.ZodMiniType<string | undefined> {
  const description = `${name}${HINTS[kind]}${choices ? `, such as: ${choices.join(' / ')}` : ''}`;
  const text = z.string().register(z.globalRegistry, { description });
  return isRequired ? text : z.optional(text);
}

function toolFrom({ action, tool }: ListedAction): Tool {
  const values = valuesOf(action);
  const optional = values.some(({ isRequired }) => !isRequired) ? ' A field that is left out stays as it is.' : '';
  return writeTool({
    name: tool,
    description: `"${action.name}" for one order on ${new URL(action.site).host}, as the user taught it. Works from any tab, with one approval, and returns what changed. Prefer it to act_on_page.${optional}`,
    input: z.strictObject({
      order: z.string(),
      ...Object.fromEntries(values.map((value) => [value.key, parameterFor(value)])),
    }),
    deferrable: true,
    timeLimitMs: TIME_LIMIT_MS,
    propose: (input, context) => proposeAction(action, input, context),
    run: runAction,
    recover: recoverAction,
  });
}

/** The actions that the user has taught or the policy shares, where the policy allows them. */
export default async function taughtActions(): Promise<Tool[]> {
  return (await usableActions()).map(toolFrom);
}
