import * as z from 'zod/mini';
import { ToolError, writeTool } from '../../src/agent/tool';
import { withoutRefs } from '../../src/page/text/lines';
import { proposeNavigation, proposeScroll, proposeSteps, withdraw } from '../../src/tabs/act/propose';
import { act } from '../../src/tabs/act/run';

export default writeTool({
  name: 'act_on_page',
  description:
    "Act on the page, with the user's approval, and get what changed. target: a ref from read_page or a control's exact name. value: the text (replaces the field's), option, true/false for a checkbox, key, scroll direction or URL. To fill a form, use type with fields.",
  input: z.object({
    action: z.enum(['click', 'type', 'select', 'press', 'scroll', 'navigate']),
    target: z.optional(z.string()),
    value: z.optional(z.string()),
    fields: z.optional(z.array(z.object({ target: z.string(), value: z.string() }))),
  }),
  timeLimitMs: 60_000,
  async propose({ action, target = '', value, fields = [] }, { tab, signal }) {
    const page = { tab, signal };
    if (action === 'type' || action === 'select') {
      const wanted = [...(value === undefined ? [] : [{ target, value }]), ...fields];
      if (wanted.length === 0) throw new ToolError(`${action} needs a target and a value, or fields.`);
      return proposeSteps(
        page,
        'set',
        wanted.map((field) => ({ ...field, isChoice: action === 'select' })),
      );
    }
    if (fields.length > 0) throw new ToolError(`Fill the fields with type first, then ${action}.`);
    if (action === 'navigate') return proposeNavigation(page, value || target);
    if (action === 'scroll') return proposeScroll(page, target, value ?? '');
    return proposeSteps(page, action, [{ target, value: action === 'press' ? value || 'Enter' : '', isChoice: false }]);
  },
  withdraw: (plan, { tab }) => withdraw({ tab }, plan),
  async run(plan, { tab, signal }) {
    const { grants, labelled, ...outcome } = await act(plan, { tab, signal });
    const notes = [outcome.stopped, outcome.note].filter((note) => note !== undefined);
    const text = [...outcome.done, outcome.url, withoutRefs(outcome.appeared)].filter(Boolean).join('\n');
    return {
      result: outcome,
      grants,
      labelled,
      card: { type: 'text', title: outcome.stopped ? 'Not finished' : 'On the page', text, notes },
    };
  },
});
