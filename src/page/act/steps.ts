import { pause } from '../pause';
import { publicUrl } from '../sensitive';
import { elementOf, ROW, steadyText } from '../text/refs';
import { isChecked, isField, kindOf, namesOf, shownValue } from '../view/controls';
import { isShown } from '../view/shown';
import { ancestry, closest } from '../view/tree';
import { checkAllowed, destinationOf, optionFor, type Verb, wantsChecked } from './checks';
import { click, press, setValue } from './events';
import { rowTextOf, takesValue } from './find';
import { clearHighlights, highlight } from './highlight';

const VALUE_SHOWN = 300;
const TELLING_LENGTH = 20;

interface Step {
  ref: string;
  verb: Verb;
  value: string;
  /** The value is one of a menu's options, not text to type. */
  isChoice: boolean;
}

/** What the page itself says about a step. */
export interface Prepared {
  token: string;
  name: string;
  kind: string;
  row: string;
  /** What the field holds now, and what it will hold. */
  now: string;
  value: string;
  /** Where the link leads or the form is sent. */
  address: string;
  /** The other fields of the form that this step submits, as [name, value]. */
  submits: [string, string][];
}

const pending = new Map<string, Step & { element: Element; print: string }>();

function formSubmittedBy({ verb, value }: Pick<Step, 'verb' | 'value'>, element: Element): HTMLFormElement | null {
  const { form = null, type = '' } = element as Partial<HTMLButtonElement>;
  return (verb === 'press' ? value === 'Enter' : verb === 'click' && /^(submit|image)$/.test(type)) ? form : null;
}

function addressOf(step: Step, element: Element): string {
  const form = formSubmittedBy(step, element);
  const action = element.getAttribute('formaction') ?? form?.getAttribute('action');
  const url = form && action ? URL.parse(action, document.baseURI) : destinationOf(element);
  return url?.protocol.startsWith('http') ? url.href : '';
}

function fieldsSubmittedBy(step: Step, element: Element): [string, string][] {
  const fields = Array.from(formSubmittedBy(step, element)?.querySelectorAll('input, select, textarea') ?? []);
  return fields
    .filter((field) => takesValue(field) && isShown(field) && isChecked(field) !== false)
    .map((field): [string, string] => {
      const [name = 'Field'] = namesOf(field);
      return [name, shownValue(field, name, VALUE_SHOWN)];
    })
    .filter(([, value]) => value);
}

/** Everything that makes this the control the user approved: a page can reuse a button for another order. */
function printOf(step: Step, element: Element): string {
  const own = steadyText(element).length;
  const around = closest(element, ROW) ?? ancestry(element).find((it) => steadyText(it).length >= own + TELLING_LENGTH);
  const heading = document.querySelector('h1');
  return JSON.stringify([
    location.href,
    [heading, around].map((it) => it && steadyText(it)),
    kindOf(element),
    namesOf(element),
    addressOf(step, element),
    fieldsSubmittedBy(step, element),
    isChecked(element),
    step.verb === 'set' && isField(element) && element.value,
  ]);
}

function resolvedValue({ verb, value }: Step, element: Element): string {
  if (verb !== 'set') return value;
  if (isChecked(element) !== undefined) return wantsChecked(value) ? 'checked' : 'not checked';
  return element instanceof HTMLSelectElement ? optionFor(element, value).label : value;
}

/** Checks and highlights the steps, and keeps them until they are approved. */
export function prepare(steps: Step[]): Prepared[] {
  const elements = steps.map(({ ref, verb, value }) => {
    const element = elementOf(ref);
    if (!(element instanceof Element)) throw new Error('The page changed just now. Read it again.');
    checkAllowed(element, verb, value);
    return element;
  });
  const prepared = steps.map((step, index): Prepared => {
    const element = elements[index] as Element;
    const [name = ''] = namesOf(element);
    const token = Math.random().toString(36).slice(2);
    pending.set(token, { ...step, element, print: printOf(step, element) });
    return {
      token,
      name,
      kind: kindOf(element) ?? 'element',
      row: rowTextOf(element),
      now: takesValue(element) ? shownValue(element, name, VALUE_SHOWN) : '',
      value: resolvedValue(step, element),
      address: publicUrl(addressOf(step, element)),
      submits: fieldsSubmittedBy(step, element),
    };
  });
  highlight(elements);
  return prepared;
}

/** Throws unless every step would still hit what the user approved. */
export function verify(tokens: string[]): void {
  clearHighlights();
  for (const token of tokens) {
    const step = pending.get(token);
    if (!step?.element.isConnected || printOf(step, step.element) !== step.print) {
      throw new Error('The target changed after it was shown to the user, so nothing was done. Read the page again.');
    }
    checkAllowed(step.element, step.verb, step.value);
  }
}

export function withdraw(tokens: string[]): null {
  clearHighlights();
  for (const token of tokens) pending.delete(token);
  return null;
}

interface Performed {
  /** A line for each step that was carried out. */
  done: string[];
  /** Why the rest were not. */
  stopped?: string;
}

export async function perform(tokens: string[]): Promise<Performed> {
  verify(tokens);
  const steps = tokens
    .flatMap((token) => pending.get(token) ?? [])
    .map((step) => ({ ...step, name: namesOf(step.element)[0] ?? '' }));
  for (const token of tokens) pending.delete(token);
  const done: string[] = [];
  try {
    for (const { element, verb, value, isChoice, name } of steps) {
      // An earlier field may have rearranged the form.
      checkAllowed(element, verb, value);
      if ((namesOf(element)[0] ?? '') !== name) throw new Error(`"${name}" changed while the form was being filled.`);
      if (verb === 'set') {
        await setValue(element, value, isChoice);
        await pause(0);
        const held = shownValue(element, name, VALUE_SHOWN);
        done.push(held || !isChoice ? `"${name}" now holds "${held}".` : `Chose "${value}" in "${name}".`);
      } else if (verb === 'press') {
        press(element, value);
        done.push(`Pressed ${value} in "${name}".`);
      } else {
        const opensTab = closest(element, 'a[href][target=_blank]');
        click(element);
        done.push(
          `Clicked "${name}".${opensTab ? ' It opens a new tab, if the browser allows; that tab is not read.' : ''}`,
        );
      }
    }
    return { done };
  } catch (error) {
    return { done, stopped: (error as Error).message };
  }
}
