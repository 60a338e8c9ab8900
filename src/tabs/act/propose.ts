import browser from 'webextension-polyfill';
import * as z from 'zod/mini';
import type { Fact, Preview } from '../../agent/card';
import { labelledInPage } from '../../agent/masking/page-text';
import { type Proposal, ToolError } from '../../agent/tool';
import type { Verb } from '../../page/act/checks';
import type { Direction } from '../../page/act/scroll';
import type { Prepared } from '../../page/act/steps';
import { refuseBlocked } from '../../store/policy/sites';
import { requireTab } from '../access';
import { grantsFor, notesOn, unreadableFrames } from '../frames';
import { pageAsText } from '../page-text';
import type { Target } from '../script';
import { callAct, type Plan } from './call';

const FIELD_LIMIT = 50;
const FORM_FIELDS_SHOWN = 12;
const DIRECTION = /^(up|down|left|right|top|bottom)$/;

const candidates = z.array(z.object({ ref: z.string(), description: z.string() }));
const found = z.object({ exact: candidates, count: z.number(), similar: candidates, isStale: z.boolean() });
const prepared = z.array(
  z.object({
    token: z.string(),
    name: z.string(),
    kind: z.string(),
    row: z.string(),
    now: z.string(),
    value: z.string(),
    address: z.string(),
    submits: z.array(z.tuple([z.string(), z.string()])),
  }),
);

/** A refusal quotes controls and their rows, which only the page's text has labels for. */
async function refusal(page: Target, message: string, grants?: string[]): Promise<ToolError> {
  const { text } = await pageAsText(page, { withRefs: true, withNotes: false });
  return new ToolError(message, grants, undefined, labelledInPage(text));
}

async function locate(page: Target, name: string, wantsValue: boolean): Promise<{ frameId: number; ref: string }> {
  const target = name.trim();
  if (!target) throw new ToolError('Give a target: a ref from read_page, or a control’s name.');
  const frames = await callAct(page, 'find', { target, wantsValue }, found);
  if (frames.some(({ value }) => value.isStale)) {
    throw new ToolError(`${target} has changed or gone since the page was read. Read it again.`);
  }
  const exact = frames.flatMap(({ frameId, value }) => value.exact.map((it) => ({ frameId, ...it })));
  const list = (items: { description: string }[]): string =>
    items
      .slice(0, 8)
      .map((it) => `\n${it.description}`)
      .join('');
  if (exact.length > 1) {
    const count = frames.reduce((sum, { value }) => sum + value.count, 0);
    throw await refusal(page, `"${target}" is ambiguous: ${count} controls have that name. Use a ref:${list(exact)}`);
  }
  if (exact[0]) return exact[0];
  const unread = await unreadableFrames(page.tab);
  const similar = list(frames.flatMap(({ value }) => value.similar));
  const advice = similar ? `Similar:${similar}` : 'Use read_page to see the controls.';
  throw await refusal(
    page,
    [`No control is called "${target}".`, ...notesOn(unread), advice].join(' '),
    grantsFor(unread),
  );
}

function previewOf(verb: Verb, steps: Prepared[], site: string): Preview {
  const { name, kind, value, address, submits } = steps[0] as Prepared;
  const rows = [...new Set(steps.map(({ row }) => row))];
  const facts: Fact[] = [{ label: 'Site', value: site }];
  if (verb === 'set') {
    for (const step of steps) {
      const label = [step.name || 'Unnamed field', rows.length > 1 && step.row].filter(Boolean).join(', in ');
      facts.push({ label, value: step.value || '(empty)', ...(step.now && { note: `(was ${step.now})` }) });
    }
  } else facts.push({ label: 'Target', value: name || 'Unnamed', note: `(${kind})` });
  if (rows.length === 1 && rows[0]) facts.push({ label: 'In the row', value: rows[0] });
  if (address) facts.push({ label: 'Goes to', value: address });
  const unshown = submits.length - FORM_FIELDS_SHOWN;
  const sent =
    unshown > 1 ? [...submits.slice(0, FORM_FIELDS_SHOWN), ['And', `${unshown} more fields`] as const] : submits;
  facts.push(...sent.map(([label, held]) => ({ label, value: held, note: '(sent with the form)' })));
  const titles = {
    click: `Click “${name || kind}”`,
    press: `Press ${value} in “${name || kind}”`,
    set: steps.length > 1 ? `Fill in ${steps.length} fields` : `Set “${name || kind}”`,
  };
  return { title: titles[verb], facts };
}

export async function proposeSteps(
  page: Target,
  verb: Verb,
  wanted: { target: string; value: string; isChoice: boolean }[],
): Promise<Proposal<Plan>> {
  if (wanted.length > FIELD_LIMIT) throw new ToolError(`Up to ${FIELD_LIMIT} fields can be filled at once.`);
  const { origin } = await requireTab(page.tab);
  const located = [];
  for (const { target, ...step } of wanted) located.push({ ...step, ...(await locate(page, target, verb === 'set')) });

  const frames = [];
  const shown: Prepared[] = [];
  for (const [frameId, group] of Map.groupBy(located, (step) => step.frameId)) {
    const steps = group.map(({ ref, value, isChoice }) => ({ ref, value, isChoice, verb }));
    const answers = await callAct({ ...page, frameId }, 'prepare', steps, prepared).catch(async (error: unknown) => {
      throw error instanceof ToolError ? await refusal(page, error.message, error.grants) : error;
    });
    const ready = answers.flatMap(({ value }) => value);
    frames.push({ frameId, tokens: ready.map(({ token }) => token) });
    shown.push(...ready);
  }
  return { plan: { kind: 'steps', frames }, preview: previewOf(verb, shown, origin) };
}

export async function proposeScroll(page: Target, target: string, value: string): Promise<Proposal<Plan>> {
  const words = [value, target].map((word) => word.trim().toLowerCase());
  const direction = words.find((word) => DIRECTION.test(word)) as Direction | undefined;
  if (value && !DIRECTION.test(words[0] as string)) throw new ToolError('Scroll up, down, left, right, top or bottom.');
  const isWholePage = /^(page|window|body|document|)$/.test(words[1] as string) || (!value && direction);
  const heaviestFrame = async (): Promise<{ frameId: number; ref?: string }> => {
    const weights = await callAct(page, 'scrollWeight', direction ?? 'down', z.number());
    return weights.reduce((best, frame) => (frame.value > best.value ? frame : best));
  };
  const { frameId, ref } = await (isWholePage ? heaviestFrame() : locate(page, target, false));
  return {
    plan: { kind: 'scroll', frameId, ref, direction },
    preview: { title: 'Scroll the page', facts: [] },
    waiver: 'harmless',
  };
}

export async function proposeNavigation({ tab }: Target, address: string): Promise<Proposal<Plan>> {
  const { id, origin } = await requireTab(tab);
  // Only a path is taken as relative: "example.com" would otherwise become a page of this site.
  const url = URL.parse(address.trim(), /^[/?#.]/.test(address.trim()) ? (await browser.tabs.get(id)).url : undefined);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new ToolError('Navigate takes a path, or a full http or https address with no login in it.');
  }
  await refuseBlocked(url.href);
  const note = url.origin === origin ? undefined : `(leaves ${origin})`;
  return {
    plan: { kind: 'navigate', url: url.href },
    preview: { title: `Go to ${url.host}`, facts: [{ label: 'Address', value: url.href, note }] },
  };
}

export async function withdraw(page: Target, plan: Plan): Promise<void> {
  if (plan.kind !== 'steps') return;
  for (const { frameId, tokens } of plan.frames) await callAct({ ...page, frameId }, 'withdraw', tokens, z.null());
}
