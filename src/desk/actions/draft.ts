// From steps that were taken on one order to an action for any.

import { personalIn } from '../../agent/masking/find';
import type { Labelled } from '../../agent/tool';
import { fold, squash } from '../../page/lexicon/fold';
import { vocabulary } from '../../page/lexicon/vocabulary';
import { isSameJson } from '../../shared/json';
import { clip, mapStrings } from '../../shared/text';
import {
  CHOICE_LIMIT,
  isFill,
  NAME_LIMIT,
  ORDER_NUMBER,
  type TaughtAction,
  type TaughtStep,
} from '../../store/settings/taught-actions';
import { isMoneyStep } from './money';
import { isTick, nameOf } from './wording';

/** Choosing a status is what an action is for, so it stays. */
const DECIDING_WORD = vocabulary('status', 'action');
/** A row called "Shipping" is on every order, and one called "Linen apron" is not. */
const STANDING_ROW = vocabulary('shipping', 'total');
const DEFAULT_ROW_NAME = 'Line';

export interface DraftStep extends TaughtStep {
  /** What its value is called if it varies. */
  suggested: string;
}

/** An action for the user to check. Its steps still hold the values of the order that it was taught on. */
export interface Draft extends TaughtAction {
  steps: DraftStep[];
  notes: string[];
}

/** The order that the steps were taken on. */
export interface Example {
  site: string;
  order?: string;
  labelled: Labelled[];
}

function withoutNumber(text: string, order = ''): string {
  const bare = order.replace(/^#/, '');
  // A number as short as a quantity would be found in one.
  if (bare.length < 3) return text;
  return text.replace(/[\p{L}\d]+(?:[-_/][\p{L}\d]+)*/gu, (word) => (word === bare ? ORDER_NUMBER : word));
}

function generalised(taken: TaughtStep, { order, labelled }: Example): TaughtStep {
  const personal = (text = ''): string[] => personalIn(text, labelled)?.map(([, value]) => value) ?? [];
  const { choices, ...rest } = taken;
  const { confirm, control, ...step } = mapStrings(rest, (text) => withoutNumber(text, order));
  const areChoicesGeneral = choices?.length && choices.length <= CHOICE_LIMIT && !personal(choices.join('\n')).length;
  return {
    ...step,
    control: { ...control, section: personal(control.section).length > 0 ? undefined : control.section },
    choices: areChoicesGeneral ? choices : undefined,
    confirm:
      confirm &&
      personal(confirm)
        .reduce((text, value) => text.split(value).join('*'), confirm)
        .replace(/\p{Sc}?\d+(?:[.,]\d+)*/gu, '*'),
  };
}

function variesAsARule(step: TaughtStep): boolean {
  if (!isFill(step) || isTick(step.control) || step.value === ORDER_NUMBER) return false;
  return step.action === 'type' || !DECIDING_WORD.test(fold(step.control.name));
}

function picksALine({ control: { row, name } }: TaughtStep): boolean {
  return !!row && !fold(row).includes(fold(name || '\n')) && !STANDING_ROW.test(fold(row));
}

/** Only the last of several goes at one field counts. */
function isOverwritten(step: TaughtStep, at: number, steps: TaughtStep[]): boolean {
  const later = steps.slice(at + 1);
  const sameForm = later.slice(0, later.findIndex((each) => !isFill(each)) >>> 0);
  return isFill(step) && sameForm.some(({ control }) => isSameJson(control, step.control));
}

/** Names the different things that go by one name apart: "Quantity", "Quantity 2". */
function namer(): (name: string, identity: string) => string {
  const known = new Map<string, string[]>();
  return (name, identity) => {
    const short = clip(name, NAME_LIMIT - 3);
    const same = [...new Set([...(known.get(short) ?? []), identity])];
    known.set(short, same);
    return same[0] === identity ? short : `${short} ${same.indexOf(identity) + 1}`;
  };
}

export function draftOf(taken: TaughtStep[], example: Example, notes: string[] = []): Draft {
  const named = namer();
  const filled = new Set(taken.filter(isFill).map(({ control }) => squash(control.name)));
  const steps = taken
    .filter((...each) => !isOverwritten(...each))
    .map((each, at): DraftStep => {
      const step = generalised(each, example);
      const extras = step.extras?.filter(({ label }) => !filled.has(squash(label)));
      const suggested = isFill(step) ? named(nameOf(step.control), String(at)) : '';
      return {
        ...step,
        extras: extras?.length ? extras : undefined,
        suggested,
        ask: variesAsARule(step) ? suggested : undefined,
        askRow: picksALine(step) ? named(DEFAULT_ROW_NAME, step.control.row ?? '') : undefined,
        isMoney: isMoneyStep(step) || undefined,
      };
    });
  const [first] = steps;
  const name = first ? `${isFill(first) ? 'Change ' : ''}${nameOf(first.control)}` : '';
  return { name: clip(name.replace(ORDER_NUMBER, '').trim(), NAME_LIMIT), site: example.site, steps, notes };
}

/** What is stored: nothing of the example stays where a value varies. */
export function actionOf({ name, site, steps }: Draft): TaughtAction {
  const stored = steps.map(({ suggested: _, value, choices, control, ...step }) => ({
    ...step,
    control: { ...control, row: step.askRow === undefined ? control.row : undefined },
    ...(step.ask === undefined ? { value } : { choices }),
  }));
  return JSON.parse(JSON.stringify({ name, site, steps: stored }));
}
