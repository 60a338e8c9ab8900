import * as z from 'zod/mini';
import { type Proposal, ToolError, type ToolOutput, writeTool } from '../../src/agent/tool';
import { requireUnderCap } from '../../src/desk/actions/money';
import { aboutRefund, type Capped, underCap } from '../../src/desk/actions/page-refund';
import { warningOn } from '../../src/desk/earlier-attempt';
import {
  extendTrail,
  type OrderTab,
  openOrderTab,
  orderFacts,
  requireOrder,
} from '../../src/desk/order-pages/order-tab';
import { forgetReadings } from '../../src/desk/page-parts';
import { strangerWarning } from '../../src/desk/tickets/screening';
import type { KeptSteps } from '../../src/page/act/control';
import { extrasAmong, toExtra } from '../../src/page/act/extras';
import { withoutRefs } from '../../src/page/text/lines';
import type { BoundTab } from '../../src/shared/card';
import { clip } from '../../src/shared/text';
import { isSeen, type Plan } from '../../src/tabs/act/plan';
import type { Subject } from '../../src/tabs/act/preview';
import { proposeNavigation, proposeScroll, proposeSteps, withdraw, withLabels } from '../../src/tabs/act/propose';
import { withoutWrites } from '../../src/tabs/act/read-only';
import { act, type Report } from '../../src/tabs/act/run';
import type { NamedStep } from '../../src/tabs/act/runner';
import type { Target } from '../../src/tabs/script';

const APPEARED_SHOWN = 400;
const HELD = 'This could refund more than the cap allows, so the page was kept from sending anything.';
/** A click's value is the question of a confirmation box, word for word. */
const QUESTION = /^[^*]*[\s?？][^*]*$/;

const text = z.optional(z.string());
const input = z.object({
  action: z.optional(z.enum(['click', 'type', 'select', 'press', 'scroll', 'navigate'])),
  target: text,
  value: text,
  fields: z.optional(z.array(z.object({ target: z.string(), value: z.string() }))),
  steps: z.optional(
    z.array(z.object({ action: z.enum(['click', 'type', 'select', 'press']), target: z.string(), value: text })),
  ),
  order: text,
});

type Input = z.infer<typeof input>;
type ActPlan = Plan & Capped & { on?: { tab: BoundTab; order: string } };

const unusable = (advice: string): ToolError =>
  new ToolError('The steps were incomplete, so nothing was done.').advise(advice);

function stepsIn({ action, target = '', value, fields = [], steps = [] }: Input): NamedStep[] {
  if (steps.length > 0 && (action || fields.length > 0)) throw unusable('Give either steps or action.');
  const isSetting = action === 'type' || action === 'select';
  if (fields.length > 0 && !isSetting) throw unusable('To fill fields and then submit, use steps.');
  const own = action && !(isSetting && value === undefined && fields.length > 0) ? [{ action, target, value }] : [];
  const all = [...steps, ...own, ...fields.map((field) => ({ action, ...field }))] as NamedStep[];
  if (all.length === 0) throw unusable('Give an action, or steps.');
  return all.map((step) => {
    if (step.action === 'press') return { ...step, value: step.value || 'Enter' };
    if (step.action === 'click')
      return { action: step.action, target: step.target, confirm: QUESTION.exec(step.value ?? '')?.[0] };
    if (step.value === undefined) throw unusable(`${step.action} needs a target and a value.`);
    return step;
  });
}

function onlyOpens(plan: Plan): plan is Plan & { kind: 'steps' } {
  return plan.kind === 'steps' && plan.steps.every((step) => isSeen(step) && step.opens && !step.step.confirm);
}

/** A link on an order's page may lead to a customer or to another order, so the card vouches only for what is known. */
function subjectOf({ order, elsewhere }: OrderTab): Subject {
  if (!elsewhere) return { title: `Order ${order.title}`, facts: orderFacts(order) };
  return { facts: [{ label: 'Page', value: elsewhere, note: `(it does not say that it is order ${order.title}’s)` }] };
}

async function proposeOn(page: Target, asked: Input, opened?: OrderTab): Promise<Proposal<Plan>> {
  const { action, target = '', value = '', steps } = asked;
  if (action === 'scroll' && !steps?.length) return proposeScroll(page, target, value);
  if (action === 'navigate' && !steps?.length) return proposeNavigation(page, value || target);
  const order = opened && subjectOf(opened);
  const proposal = await proposeSteps(page, stepsIn(asked), order);
  // Looking behind "Edit" in a tab of Tabclerk's own is reading.
  return opened && onlyOpens(proposal.plan) ? { ...proposal, waiver: 'harmless' } : proposal;
}

/** The steps stopped before any click that follows a filled field. */
function isUnsent({ stopped, isUnsure, taken = [] }: Report): boolean {
  const firstFill = taken.findIndex(({ field }) => field);
  return Boolean(stopped) && !isUnsure && taken.slice(Math.max(0, firstFill)).every(({ field }) => field);
}

function outputOf({ grants, labelled, advice, taken: _, isUnsure, ...result }: Report): ToolOutput {
  const { done, stopped, note, notices, appeared } = result;
  const said = notices?.map((notice) => `The page says: ${notice}`) ?? [clip(withoutRefs(appeared), APPEARED_SHOWN)];
  const card = {
    type: 'text' as const,
    title: stopped ? 'Not finished' : 'On the page',
    text: [...done, ...said].filter(Boolean).join('\n'),
    notes: [stopped, note].filter((it) => it !== undefined),
  };
  return {
    result: stopped ? { status: isUnsure ? 'unknown' : 'incomplete', ...result } : result,
    grants,
    labelled,
    advice,
    card,
  };
}

export default writeTool({
  name: 'act_on_page',
  description:
    "Act on the page, with the user's approval, and get what changed. target: a ref from read_page or a control's exact name. value: the text (replaces the field's), option, true/false for a checkbox, key, scroll direction or URL. Fill and submit a form in one call, with steps. order: act on that order's own page instead.",
  input,
  // `fields` is still taken, but `steps` does all that it did.
  jsonSchema: z.toJSONSchema(z.omit(input, { fields: true }), { io: 'input' }),
  timeLimitMs: 120_000,
  async propose(asked, context): Promise<Proposal<ActPlan>> {
    const opened = asked.order?.trim() ? await openOrderTab(context, asked.order.trim()) : undefined;
    const page = { tab: opened?.tab ?? context.tab, signal: context.signal };
    const proposal = await withLabels(page, proposeOn(page, asked, opened));
    const { plan } = proposal;
    const capped: Capped =
      plan.kind === 'steps'
        ? await underCap(plan.steps, page, opened, context.chatId).catch(async (error) => {
            await withdraw(page, plan).catch(() => {});
            throw error;
          })
        : {};
    const about = {
      order: opened?.order.title,
      ...proposal.preview.about,
      ...(capped.refund && aboutRefund(capped.refund)),
      ...(capped.isHeld && { amount: undefined }),
    };
    const preview = { ...proposal.preview, about };
    // Even a form that is only opened would show the model a stranger's details.
    const stranger = opened && strangerWarning(opened.order, context.tab);
    const waiver = stranger ? undefined : proposal.waiver;
    const warnings = waiver ? [] : [stranger, await warningOn(preview)];
    return {
      waiver,
      preview: { ...preview, warning: warnings.filter(Boolean).join(' ') || undefined },
      plan: { ...plan, ...capped, on: opened && { tab: opened.tab, order: opened.order.title } },
    };
  },
  withdraw: (plan, { tab }) => withdraw({ tab: plan.on?.tab ?? tab }, plan),
  async run({ on, refund, isHeld, ...plan }, context) {
    // Version 0.1.0 kept a plan's steps in the page, where they do not outlast an update.
    if (Object.hasOwn(plan, 'frames'))
      throw new ToolError('Tabclerk has been updated since it asked, so nothing was done.').advise('Ask again.');
    if (refund) await requireUnderCap(refund.money, refund.order, context.idempotencyKey);
    const page = { tab: on?.tab ?? context.tab, signal: context.signal };
    const work = (): Promise<Report> =>
      withLabels(page, act(plan, page, on && { guard: () => requireOrder(page, on.order) }));
    // Nobody approved it, and only the page knows what its button does.
    const isUnvouched = on && onlyOpens(plan) && plan.steps.some((step) => isSeen(step) && !step.address);
    const report = await (page.tab && (isUnvouched || isHeld) ? withoutWrites(page.tab, work) : work());
    forgetReadings();
    if (isHeld) report.note = [HELD, report.note].filter(Boolean).join(' ');
    // A failure does not count towards the cap.
    if (refund && isUnsent(report))
      throw new ToolError(`No refund was sent. ${report.stopped}`, [], undefined, report.labelled).advise(
        report.advice,
      );
    const { taken = [], stopped } = report;
    const last = taken.at(-1);
    const hasSent = last !== undefined && !last.field && !last.opens;
    const isFinished = hasSent && taken.some(({ field, submits }) => field || submits);
    const own = taken.map(({ step, sends }) => ({ ...step, extras: extrasAmong(sends).map(toExtra) }));
    const opened = on && (await extendTrail(context, on.order, own, isFinished));
    const kept: KeptSteps = {
      origin: page.tab?.origin ?? '',
      order: on?.order,
      site: opened?.site,
      steps: opened?.trail ?? own,
      hasSent: hasSent && !stopped,
      isFinished,
    };
    return { ...outputOf(report), kept };
  },
});
