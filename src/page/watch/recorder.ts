// Turns what the user does on a page into steps. It changes nothing, and hears only the user's own events.
import type { Step } from '../act/control';
import { controlAt, describe } from '../act/describe';
import { extrasAmong, toExtra } from '../act/extras';
import { heldBy, readField, sentBy } from '../act/fields';
import { takesValue } from '../act/find';
import { isPlainLink } from '../act/opens';
import { submitterOf } from '../act/submit';
import { hideSecrets, isSensitiveField } from '../sensitive';
import { controlKindOf, isChecked, isDisabled, isField, namesOf, tidy } from '../view/controls';

const DOUBLE_CLICK_MS = 600;

/** Told by the page's own world, where alone `confirm()` can be heard. */
export const CONFIRM_EVENT = 'tabclerk-confirm';

/** One thing that the user did. It is amended as they go on, and has no step while it amounts to nothing. */
export interface Deed {
  /** Epoch milliseconds. It is also its id. */
  at: number;
  step?: Step;
  choices?: string[];
  confirm?: string;
  isSecret?: boolean;
}

const now = (): number => performance.timeOrigin + performance.now();
const isMenu = (element: Element): boolean =>
  controlKindOf(element) === 'combobox' || element.ariaHasPopup === 'listbox';

/** A payment card number may also be typed into a plain field. */
function isSecret(element: Element): boolean {
  const { value = '' } = element as Partial<HTMLInputElement>;
  return isSensitiveField(element) || controlKindOf(element) === 'file' || hideSecrets(String(value)) !== String(value);
}

function pressOf(element: Element, action: 'click' | 'press', value?: string): Step {
  const submits = submitterOf(element, action, value ?? '') !== undefined;
  const sends = isPlainLink(element) ? [] : sentBy(element, submits).fields.map(readField);
  return { action, control: describe(element), value, extras: extrasAmong(sends).map(toExtra) };
}

export class Recorder {
  readonly deeds: Deed[] = [];
  #last: { element: Element; deed: Deed } | undefined;

  constructor(signal: AbortSignal) {
    const on = <Type extends keyof WindowEventMap>(
      type: Type,
      hear: (element: Element, event: WindowEventMap[Type]) => void,
    ): void => {
      const listener = (event: WindowEventMap[Type]): void => {
        const [target] = event.composedPath();
        const element = event.isTrusted && target instanceof Element && controlAt(target);
        if (element) hear(element, event);
      };
      addEventListener(type, listener, { capture: true, signal });
    };
    // Not on the click: a menu opens on the press, and a button may be gone by its release.
    on('pointerdown', (element, { button }) => button === 0 && this.#pressed(element));
    on('click', (element, { detail }) => detail === 0 && this.#activated(element));
    on('keydown', (element, { key, isComposing }) => key === 'Enter' && !isComposing && this.#entered(element));
    on('input', (element) => this.#filled(element));
    // Rich editors make their own changes, and no input event.
    on('keyup', (element) => controlKindOf(element) === 'editor' && heldBy(element) !== '' && this.#filled(element));
    addEventListener(CONFIRM_EVENT, (event) => this.#confirmed((event as CustomEvent<unknown>).detail), { signal });
  }

  #add(element: Element, step?: Step): Deed {
    const deed = { at: Math.max(now(), (this.#last?.deed.at ?? 0) + 1), step };
    this.deeds.push(deed);
    this.#last = { element, deed };
    return deed;
  }

  #pressed(element: Element): void {
    const last = this.#last;
    if (isDisabled(element) || element instanceof HTMLOptionElement || element instanceof HTMLSelectElement) return;
    if (element.role === 'option' && last && isMenu(last.element)) this.#chose(element, last.element, last.deed);
    else if (isMenu(element)) this.#add(element);
    else if (isChecked(element) !== undefined && !isField(element))
      this.#add(element, {
        action: 'type',
        control: describe(element),
        value: String(element.role === 'radio' || !isChecked(element)),
      });
    else if (!takesValue(element) && !(last?.element === element && now() - last.deed.at < DOUBLE_CLICK_MS))
      this.#add(element, pressOf(element, 'click'));
  }

  /** By the keyboard, or by Enter in a field of its form. */
  #activated(element: Element): void {
    const last = this.#last;
    const { form } = element as Partial<HTMLButtonElement>;
    if (form && last?.deed.step?.action === 'press' && (last.element as HTMLInputElement).form === form)
      last.deed.step = undefined;
    this.#pressed(element);
  }

  #entered(element: Element): void {
    const last = this.#last;
    const root = element.getRootNode() as Document;
    const option =
      element.role === 'option' ? element : root.getElementById(element.getAttribute('aria-activedescendant') ?? '');
    if (option && last && isMenu(last.element)) this.#chose(option, last.element, last.deed);
    else if (isMenu(element) && !isField(element)) this.#add(element);
    else if (element instanceof HTMLInputElement && takesValue(element) && !isSensitiveField(element))
      this.#add(element, pressOf(element, 'press', 'Enter'));
  }

  #chose(option: Element, menu: Element, deed: Deed): void {
    const options = option.closest('[role=listbox]')?.querySelectorAll('[role=option]') ?? [];
    // What was typed has narrowed the options.
    if (!deed.step) deed.choices = Array.from(options, (each) => namesOf(each)[0] ?? '');
    deed.step = { action: 'select', control: deed.step?.control ?? describe(menu), value: namesOf(option)[0] ?? '' };
    this.#last = undefined;
  }

  #filled(element: Element): void {
    if (!takesValue(element)) return;
    const deed = this.#last?.element === element && this.#last.deed.step?.action !== 'press' && this.#last.deed;
    const own = deed || this.#add(element);
    if (isSecret(element)) {
      Object.assign(own, { isSecret: true, step: undefined });
      return;
    }
    own.isSecret = undefined;
    const isSelect = element instanceof HTMLSelectElement;
    own.step = {
      action: isSelect ? 'select' : 'type',
      control: own.step?.control ?? describe(element),
      value: String(isChecked(element) ?? heldBy(element)),
    };
    if (isSelect)
      own.choices = [...element.options].filter((it) => it.value && !it.disabled).map(({ label }) => tidy(label));
  }

  /** `question` is null where the user declined, so that the step came to nothing. */
  #confirmed(question: unknown): void {
    const deed = this.#last?.deed;
    if (deed && typeof question === 'string') deed.confirm = tidy(question, Infinity);
    else if (deed) deed.step = undefined;
  }
}
