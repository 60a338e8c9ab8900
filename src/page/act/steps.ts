// Looks at a step, and takes it only while all that was seen still holds.
import { ToolError } from '../../agent/tool';
import { hideSecrets, publicUrl } from '../sensitive';
import { elementOf, ROW, steadyText } from '../text/refs';
import { controlKindOf, isChecked, isField, namingTextOf, tidy } from '../view/controls';
import { ancestry, closest } from '../view/tree';
import { checkAllowed, destinationOf, isSetting, optionFor, wantsChecked } from './checks';
import type { Action, PageOutcome, PageSight } from './control';
import { DIALOG, describe, fieldOf, nameOf, pageHeading } from './describe';
import { click, nextTask, pressKey, setValue } from './events';
import { formOf, readField, type Sending, sentBy, stateOf, tickedValue } from './fields';
import { plainName, rowTextOf } from './find';
import { clearHighlights, highlight } from './highlight';
import { isPlainLink, onlyOpens } from './opens';
import { questionOf, submitsOnChange, submitterOf, watchSubmit } from './submit';

const TELLING_LENGTH = 20;
const DIALOG_LIMIT = 400;
/** A leading zero makes it a code. */
const FIGURE = /^\p{Sc}? ?(-?(?:0|[1-9]\d{0,11})(?:[.,]\d\d?)?)$/u;

interface Deed {
  element: Element;
  action: Action;
  value: string;
}

interface Look {
  /** A ref, or the token of an earlier look. */
  at: string;
  action: Action;
  value: string;
  confirm?: string;
  /** Earlier steps are still to come, and may enable it or fill its menu. */
  isEarly?: boolean;
}

const seen = new Map<string, Deed & { print: string; sight: PageSight; isSpent?: boolean }>();

const changed = (message: string): ToolError => new ToolError(message).advise('Read the page again.');

function addressOf({ element, action, value }: Deed): string {
  const submitter = submitterOf(element, action, value);
  const target = submitter?.getAttribute('formaction') ?? (submitter && formOf(submitter)?.getAttribute('action'));
  const url = target ? URL.parse(target, document.baseURI) : destinationOf(element);
  // A link to "#" is only a handle for a script.
  return url?.protocol.startsWith('http') && (target || !url.href.endsWith('#')) ? url.href : '';
}

function sendingOf({ element, action, value }: Deed): Sending {
  const isIdle = isSetting(action)
    ? !submitsOnChange(fieldOf(element))
    : (action === 'press' && value !== 'Enter') || isPlainLink(element);
  return isIdle ? { fields: [], hidden: [] } : sentBy(element, submitterOf(element, action, value) !== undefined);
}

/** Everything that makes this the step that was seen: a page can reuse a button for another order. */
function printOf(deed: Deed): string {
  const { element, action } = deed;
  const own = steadyText(element).length;
  const around = closest(element, ROW) ?? ancestry(element).find((it) => steadyText(it).length >= own + TELLING_LENGTH);
  const { fields, hidden } = sendingOf(deed);
  return JSON.stringify([
    location.href,
    [document.querySelector('h1'), around, closest(element, DIALOG)].map((it) => it && steadyText(it)),
    [pageHeading(), describe(element), element.getAttribute('value'), addressOf(deed)],
    stateOf([...(isSetting(action) ? [fieldOf(element)] : []), ...fields, ...hidden]),
  ]);
}

/** A click on a checkbox sets it, and is shown so. */
function deedOf(element: Element, action: Action, value: string): Deed {
  const field = fieldOf(element);
  const checked = isChecked(field);
  if (action !== 'click' || checked === undefined) return { element, action, value };
  return { element, action: 'type', value: String(controlKindOf(field) === 'radio' || !checked) };
}

function valueToBe({ element, action, value }: Deed, isEarly: boolean): string {
  const field = fieldOf(element);
  if (!isSetting(action)) return value;
  if (isChecked(field) !== undefined) return tickedValue(field, wantsChecked(value));
  try {
    return field instanceof HTMLSelectElement ? tidy(optionFor(field, value).label, Infinity) : value;
  } catch (error) {
    if (isEarly) return value;
    throw error;
  }
}

/** Only reads. */
export function look({ at, action: asked, value: given, confirm, isEarly = false }: Look): PageSight {
  const element = seen.get(at)?.element ?? elementOf(at);
  if (!(element instanceof Element) || !element.isConnected) throw changed('The page changed just now.');
  const deed = deedOf(element, asked, given);
  const { action, value } = deed;
  checkAllowed(element, action, value, isEarly);
  const field = isSetting(action) ? readField(element) : undefined;
  const submits = submitterOf(element, action, value) !== undefined;
  const { fields, hidden } = sendingOf(deed);
  const sends = fields.map(readField);
  const dialog = closest(element, DIALOG);
  const sight = {
    token: Math.random().toString(36).slice(2),
    step: {
      action,
      control: describe(element),
      ...(action === 'click' ? { confirm: confirm ?? questionOf(element, submits) } : { value }),
    },
    label: field?.label ?? nameOf(element),
    row: rowTextOf(element),
    heading: pageHeading(),
    dialog: dialog ? tidy(namingTextOf(dialog), DIALOG_LIMIT) : '',
    field,
    now: field?.value ?? '',
    value: valueToBe(deed, isEarly),
    address: publicUrl(addressOf(deed)),
    sends,
    hidden: hidden.length,
    submits,
    opens:
      action === 'click' &&
      !submits &&
      onlyOpens(
        element,
        sends.some(({ isEdited }) => isEdited),
      ),
  };
  seen.set(sight.token, { ...deed, print: printOf(deed), sight });
  return sight;
}

export function outline(tokens: string[]): null {
  highlight(tokens.flatMap((token) => seen.get(token)?.element ?? []));
  return null;
}

/** Throws unless each step would still do just what was seen. */
export function verify(tokens: string[]): null {
  clearHighlights();
  for (const token of tokens) {
    const step = seen.get(token);
    if (step?.element.isConnected && !step.isSpent && printOf(step) === step.print) continue;
    const fields = step?.element.isConnected ? sendingOf(step).fields.map(readField) : [];
    const other = fields.find((it) => !step?.sight.sends.some(({ id, value }) => id === it.id && value === it.value));
    throw changed(`${other ? `"${other.label}"` : 'The page'} changed after it was shown.`);
  }
  return null;
}

/** A field may tidy what it is given, as "20" to "20.00", but not change what it means. */
function isAsWanted(element: Element, held: string, wanted: string): boolean {
  // A drawn menu may show its choice among other words, or nowhere.
  if (
    !(element instanceof HTMLSelectElement) &&
    element.matches('[role=combobox]:not(input), [aria-haspopup=listbox]:not(input)')
  )
    return held === '' || ` ${plainName(held)} `.includes(` ${plainName(wanted)} `);
  const bare = (text: string): string =>
    isField(element) ? text.trim().replace(/\r\n?/g, '\n') : text.trim().replace(/\s+/g, ' ');
  const figure = (text: string): number => Number(FIGURE.exec(text)?.[1]?.replace(',', '.'));
  const [one, other] = [bare(held), bare(hideSecrets(wanted, nameOf(element)))];
  if (element.role === 'combobox') return plainName(one) === plainName(other);
  return one === other || figure(one) === figure(other);
}

/** What a field that was set holds now. Null if the page has taken it away. */
export function holding(token: string): PageOutcome | null {
  const step = seen.get(token);
  if (!step?.element.isConnected) return null;
  const [{ value }, { label, value: wanted }] = [readField(step.element), step.sight];
  if (!isAsWanted(fieldOf(step.element), value, wanted))
    return { status: 'altered', says: `"${label}" holds "${value}", not "${wanted}".` };
  return {
    status: 'done',
    says: value || !wanted ? `"${label}" now holds "${value}".` : `Chose "${wanted}" in "${label}".`,
  };
}

function clickOrPress(deed: Deed, name: string): PageOutcome {
  const { element, action, value } = deed;
  const did = action === 'press' ? `Pressed ${value} in "${name}"` : `Clicked "${name}"`;
  const take = (): boolean => (action === 'press' ? pressKey(element, value) : click(element));
  const submitter = submitterOf(element, action, value);
  const form = submitter && formOf(submitter);
  if (form) return watchSubmit(form, sendingOf(deed).fields, did, take);
  const opensTab = closest(element, 'a[href][target=_blank]');
  if (!take() && value === 'Enter')
    return { status: 'done', says: `${did}, which submits no form there and adds no line.` };
  return {
    status: 'done',
    says: `${did}.${opensTab ? ' It opens a new tab, if the browser allows; that tab is not read.' : ''}`,
  };
}

/** Takes a step once. Throws only if it was not begun. */
export async function perform(token: string): Promise<PageOutcome> {
  verify([token]);
  const step = seen.get(token) as NonNullable<ReturnType<typeof seen.get>>;
  const { element, action, value, sight } = step;
  checkAllowed(element, action, value);
  step.isSpent = true;
  if (!isSetting(action)) return clickOrPress(step, sight.label || sight.step.control.kind);
  try {
    await setValue(fieldOf(element), value, action === 'select');
  } catch (error) {
    return { status: 'altered', says: `"${sight.label}" was not set. ${(error as Error).message}` };
  }
  await nextTask();
  return (
    holding(token) ?? { status: 'done', says: `Set "${sight.label}" to "${sight.value}", and the page drew it anew.` }
  );
}
