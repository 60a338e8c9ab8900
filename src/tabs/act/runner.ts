// The one way to take steps on a page, for `act_on_page` and for taught actions.
import * as z from 'zod/mini';
import { ToolError } from '../../agent/tool';
import { type PageOutcome, type PageSight, pageOutcome, pageSight, type Step } from '../../page/act/control';
import { pause } from '../../shared/pause';
import type { PageText } from '../page-text';
import { PageGoneError, type Target } from '../script';
import { callFrame } from './call';
import { type Changes, changesBetween } from './changes';
import { locate } from './locate';
import { glance, type Rest, SILENT, settle, unlessSilent } from './settle';

const POLL_MS = 200;
const FIND_MS = 8000;
/** A choice often has the page fetch or reset other fields. */
const AFTER_CHOICE_MS = 300;

/** A step as the model gives it: by a ref or a name. */
export type NamedStep = Omit<Step, 'control'> & { target: string };
export type Sight = PageSight & { frameId: number };
export type Outcome = PageOutcome & { changes?: Changes };

function lookAt(page: Target, frameId: number, at: string, step: Step | NamedStep, isEarly = false): Promise<Sight> {
  const { action, value = '', confirm } = step;
  return callFrame(page, frameId, 'look', { at, action, value, confirm, isEarly }, pageSight).then((it) => ({
    ...it,
    frameId,
  }));
}

/** What a step would do now. `isEarly` allows for earlier steps that will enable it or fill its menu. */
export async function sightOf(page: Target, step: Step | NamedStep, isEarly = false): Promise<Sight> {
  const target = 'target' in step ? step.target.trim() : step.control;
  const { frameId, ref } = await locate(page, target, step.action === 'type' || step.action === 'select');
  return lookAt(page, frameId, ref, step, isEarly);
}

export class StepRunner {
  readonly #taken: { sight: Sight; outcome: PageOutcome }[] = [];
  #first: PageText | undefined;
  #rest: Rest | undefined;

  constructor(readonly page: Target) {}

  /** What has been done so far, in words for the user. */
  get done(): string[] {
    return this.#taken.flatMap(({ outcome }) => (/^(done|sent)$/.test(outcome.status) ? outcome.says : []));
  }

  /** Waits until the page offers exactly that control, ready for the step. Only reads. */
  find(step: Step | NamedStep, waitMs = FIND_MS): Promise<Sight> {
    return this.#until(step, () => sightOf(this.page, step), waitMs);
  }

  /** A fresh sight of the same element, or of the one that the page has drawn in its place. */
  findAgain({ frameId, token, step }: Sight, waitMs = FIND_MS): Promise<Sight> {
    const again = (): Promise<Sight> =>
      lookAt(this.page, frameId, token, step).catch((error) =>
        sightOf(this.page, step).catch(() => Promise.reject(error)),
      );
    return this.#until(step, again, waitMs);
  }

  /** Takes the step, and waits for the page after a click or key. Throws a `ToolError` only if it was not taken. */
  async perform(sight: Sight): Promise<Outcome> {
    const isSetting = sight.field !== undefined;
    const fault = isSetting && sight.sends.length === 0 ? undefined : await this.#recheck();
    if (fault) throw new ToolError(fault);
    const before = isSetting && this.#first ? this.#first : await this.#certainly(glance(this.page));
    this.#first ??= before;
    this.#rest = undefined;
    const outcome = await this.#take(sight);
    this.#taken.push({ sight, outcome });
    if (outcome.says === SILENT) this.#rest = {};
    else if (!isSetting) this.#rest = await settle(this.page, before);
    else if (sight.step.control.kind !== 'textbox') await pause(AFTER_CHOICE_MS);
    return this.#rest ? { ...outcome, changes: changesBetween(before, this.#rest) } : outcome;
  }

  /** Takes back the claim about the last step, which turned out to have no effect. */
  retract(): void {
    this.#taken.pop();
  }

  /** All that changed on the page since the first step, and a field that has since lost its value. */
  async finish(): Promise<{ changes: Changes; fault?: string }> {
    if (!this.#first) return { changes: {} };
    const rest = this.#rest ?? (await settle(this.page, this.#first));
    const fault = rest.after && (await this.#recheck().catch(() => undefined));
    return { changes: changesBetween(this.#first, rest), fault };
  }

  async #until({ action }: Pick<Step, 'action'>, attempt: () => Promise<Sight>, waitMs: number): Promise<Sight> {
    // A form may still be redrawing its totals or recipients for the last field.
    if (this.#first && !this.#rest && (action === 'click' || action === 'press'))
      this.#rest = await settle(this.page, this.#first, { patienceMs: 0 });
    for (const deadline = Date.now() + waitMs; ; await pause(POLL_MS)) {
      try {
        return await this.#certainly(attempt());
      } catch (error) {
        if (!(error instanceof ToolError) || Date.now() >= deadline) throw error;
      }
    }
  }

  /** A page that goes away while it is only read has had nothing done to it. */
  #certainly<Value>(reading: Promise<Value>): Promise<Value> {
    return reading.catch((error) =>
      Promise.reject(error instanceof PageGoneError ? new ToolError(error.message) : error),
    );
  }

  async #take({ frameId, token }: Sight): Promise<PageOutcome> {
    this.page.signal?.throwIfAborted();
    try {
      const outcome = await unlessSilent(callFrame(this.page, frameId, 'perform', token, pageOutcome));
      return outcome === 'silent' ? { status: 'unknown', says: SILENT } : outcome;
    } catch (error) {
      if (!(error instanceof PageGoneError)) throw error;
      return { status: 'unknown', says: 'The page moved on as this was done, so it may or may not have taken effect.' };
    }
  }

  /** Reads again the fields that were set since the last click, since a later one can reset an earlier. */
  async #recheck(): Promise<string | undefined> {
    const filled = this.#taken.slice(this.#taken.findLastIndex(({ sight }) => !sight.field) + 1);
    const faults: string[] = [];
    for (const [at, taken] of filled.entries()) {
      const { frameId, token, field, step } = taken.sight;
      const isSetAgain = filled
        .slice(at + 1)
        .some(({ sight }) => sight.field?.id === field?.id && sight.label === field?.label);
      if (taken.outcome.status !== 'done' || isSetAgain) continue;
      const holding = (sight: Pick<Sight, 'frameId' | 'token'>): Promise<PageOutcome | null> =>
        this.#certainly(callFrame(this.page, sight.frameId, 'holding', sight.token, z.nullable(pageOutcome)));
      taken.outcome =
        (await holding({ frameId, token })) ??
        (await sightOf(this.page, step, true).then(holding, () => null)) ??
        taken.outcome;
      if (taken.outcome.status === 'altered') faults.push(taken.outcome.says);
    }
    return faults.join(' ') || undefined;
  }
}
