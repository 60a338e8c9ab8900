import * as z from 'zod/mini';
import { control, extra, step } from '../../page/act/control';
import { hideSecrets } from '../../page/sensitive';
import { SECRET_FIELD_WORD, spaced } from '../../page/sensitive/words';
import { defineSharedList } from '../policy/shared-list';
import { defineSetting } from '../setting';

export const ACTION_LIMIT = 50;
const STEP_LIMIT = 40;
export const NAME_LIMIT = 60;
export const CHOICE_LIMIT = 30;
const TEXT_LIMIT = 2000;

/** In any of a step's texts, it stands for the number of the order that the action runs on. */
export const ORDER_NUMBER = '{order}';

const name = z.string().check(z.trim(), z.minLength(1), z.maxLength(NAME_LIMIT));
const text = z.string().check(
  z.maxLength(TEXT_LIMIT),
  z.refine((value) => hideSecrets(value) === value, 'is a card number, which no action may hold'),
);

const plainStep = z.strictObject({
  action: step.shape.action,
  control: z.strictObject(control.shape),
  value: z.optional(text),
  /** In place of `value`: the name under which it is asked for each time. */
  ask: z.optional(name),
  choices: z.optional(z.array(text).check(z.maxLength(CHOICE_LIMIT))),
  /** In place of the control's `row`: the name under which that is asked for. */
  askRow: z.optional(name),
  isMoney: z.optional(z.boolean()),
  /** The only ticked boxes and amounts that the page may send along unseen. */
  extras: z.optional(z.array(z.strictObject(extra.shape))),
  /** The question of the browser's own box that this step brings up and agrees to. `*` stands for any text. */
  confirm: z.optional(text),
});
export type TaughtStep = z.infer<typeof plainStep>;

export const isFill = ({ action }: Pick<TaughtStep, 'action'>): boolean => action === 'type' || action === 'select';

function isSecret(taught: TaughtStep): boolean {
  const { kind, name, field = '' } = taught.control;
  const takesSecret = isFill(taught) && !/checkbox|radio|switch/.test(kind);
  return kind === 'password' || (takesSecret && [name, field].some((words) => SECRET_FIELD_WORD.test(spaced(words))));
}

const taughtStep = plainStep.check(
  z.refine((taught) => !isSecret(taught), 'is a password or card field, which no action may fill'),
  z.refine(
    (taught) => (isFill(taught) ? (taught.value === undefined) !== (taught.ask === undefined) : !taught.ask),
    'is a step that needs either "value" or, for a field, "ask"',
  ),
);

const isOrigin = (site: string): boolean => /^https?:\/\/[^*%]+$/.test(site) && URL.parse(site)?.origin === site;

export const taughtAction = z.strictObject({
  name,
  site: z.string().check(z.refine(isOrigin, 'is not a site with no path, such as https://shop.example')),
  /** From an order's own page on. */
  steps: z.array(taughtStep).check(z.minLength(1), z.maxLength(STEP_LIMIT)),
});
export type TaughtAction = z.infer<typeof taughtAction>;

const list = z.array(taughtAction).check(z.maxLength(ACTION_LIMIT));

/** The user's own. Change them through `desk/actions/catalog.ts`, where changes take turns. */
export const taughtActions = defineSetting('actions', list, []);

export const sharedActions = defineSharedList('sharedActions', list, 'actions', 'no action is shared');

export function isSameAction(a: Pick<TaughtAction, 'name' | 'site'>, b: Pick<TaughtAction, 'name' | 'site'>): boolean {
  return a.site === b.site && a.name.toLowerCase() === b.name.toLowerCase();
}
