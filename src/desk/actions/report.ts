// What a run came to, from its steps and from the order as it is now.

import { labelledInCard } from '../../agent/masking/labelled';
import { labelledInPage } from '../../agent/masking/page-text';
import { type Labelled, ToolError, type ToolOutput } from '../../agent/tool';
import { squash } from '../../page/lexicon/fold';
import type { Card, Fact } from '../../shared/card';
import { isFill } from '../../store/settings/taught-actions';
import type { Plan } from './plan';
import type { Progress } from './progress';
import { type Difference, differenceBetween, factsOf, rowsOf, type Snapshot } from './snapshot';
import { nameOf, sentenceOf } from './wording';

const NO_REPEAT = 'Do not run it again unless the user asks.';
const ONLY_NEW_LINES = `The order was read again, and has only gained lines, as it could after a refusal. If they show the change, it was made. ${NO_REPEAT}`;

export interface Ending extends Progress {
  /** Why it stopped short. */
  stopped?: string;
  /** What the page showed after the last press, which may be its refusal. */
  pageSaid?: string;
  labelled?: Labelled[];
}

export function labelledOn(...orders: Snapshot[]): Labelled[] {
  return labelledInCard({ type: 'orders', orders, summary: '' });
}

/** For masking: the steps' sentences hold these away from their labels. */
export function labelledInPlan({ order, steps, seen }: Plan): Labelled[] {
  const values = steps.flatMap(({ control, value = '' }, at) =>
    [value, seen[at]?.now ?? ''].map((each) => ({ label: control.name, value: each })),
  );
  return [...labelledOn(order), ...values, ...seen.flatMap(({ sends }) => sends)];
}

/** The fields for which the order's page still shows the old value, and not the new. */
function untaken({ steps, seen }: Plan, after: Snapshot): string[] {
  const page = squash([...after.facts.map(({ value }) => value), ...rowsOf(after).flat(), after.text].join(' '));
  const isShown = (value = ''): boolean => squash(value).length > 3 && page.includes(squash(value));
  return steps
    .filter(
      (step, at) => isFill(step) && !step.isMoney && squash(step.value ?? '').length > 3 && isShown(seen[at]?.now),
    )
    .filter(({ value }) => !isShown(value))
    .map(({ control }) => `The order still shows the old value of “${nameOf(control)}”.`);
}

/** A site that refuses may still add a line to the order's history, so new lines must hold what was typed. */
function confirms({ changed, appeared, disappeared }: Difference, { steps, money }: Plan): boolean {
  const texts = steps.filter((step) => isFill(step) && !step.isMoney).map(({ value = '' }) => squash(value));
  const isNoted = texts.some((text) => text.length > 3 && squash(appeared.join(' ')).includes(text));
  return changed.length + disappeared.length > 0 || (isNoted && !money);
}

/**
 * `after` is absent if the order could not be read again. It throws a `ToolError` if nothing was sent or changed, and
 * another error if a step may have been sent and the order does not tell.
 */
export function reportOn(plan: Plan, ending: Ending, after: Snapshot | undefined): ToolOutput {
  const { done, sent, stopped, pageSaid } = ending;
  const sentences = plan.steps.map(sentenceOf);
  const reached = Math.max(done, sent);
  const steps = {
    done: sentences.slice(0, done),
    unsure: sentences.slice(done, reached),
    not_done: sentences.slice(reached),
  };
  const difference = after && differenceBetween(plan.order, after);
  const doubts = after && difference && !stopped ? untaken(plan, after) : [];
  const notes = [
    ...(stopped ? [stopped] : []),
    ...(difference ? doubts : [after ? 'The order’s page shows no change.' : 'The order could not be read again.']),
  ];
  if (steps.unsure.length > 0 && !difference) {
    const left = steps.not_done.length > 0 ? ` Steps ${reached + 1} to ${sentences.length} were not done.` : '';
    throw new Error(`Order ${plan.order.title}, step ${reached} of ${sentences.length}: ${notes.join(' ')}${left}`);
  }

  const isWhole = done === sentences.length && !stopped;
  const isShort = !isWhole || doubts.length > 0;
  const status = isShort ? 'incomplete' : difference && confirms(difference, plan) ? 'succeeded' : 'unconfirmed';
  const said = status === 'succeeded' ? undefined : pageSaid;
  const listed = (label: string, lines: string[]): Fact[] => (lines[0] ? [{ label, value: lines.join('\n') }] : []);
  const short = difference && steps.unsure.length > 0 ? 'changed, with an interruption' : 'not finished';
  const outcome = {
    succeeded: 'changed',
    incomplete: short,
    unconfirmed: difference ? 'check what it now shows' : 'no change seen',
  }[status];
  const card: Card = {
    type: 'facts',
    title: `Order ${plan.order.title}: ${outcome}`,
    facts: [
      ...(difference ? factsOf(difference) : []),
      ...listed('The page said', [said ?? '']),
      ...(isWhole
        ? []
        : [
            ...listed('Done', steps.done),
            ...listed('May be done', steps.unsure),
            ...listed('Not done', steps.not_done),
          ]),
    ],
  };
  const labelled = [
    ...labelledInPlan(plan),
    ...(after ? labelledOn(after) : []),
    ...labelledInPage(pageSaid ?? ''),
    ...(ending.labelled ?? []),
  ];
  if (sent === 0 && !difference) throw new ToolError(`${stopped} Nothing was submitted.`, [], card, labelled);
  return {
    result: {
      status,
      order: plan.order.title,
      ...(!isWhole && steps),
      ...difference,
      page_said: said,
      ...(notes.length > 0 && { notes }),
    },
    card: { ...card, notes },
    labelled,
    isConfirmed: status === 'succeeded',
    advice: { succeeded: undefined, incomplete: NO_REPEAT, unconfirmed: difference ? ONLY_NEW_LINES : NO_REPEAT }[
      status
    ],
  };
}
