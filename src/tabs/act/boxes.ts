// The browser's own confirm() and alert() boxes. Only the page's own world can hear or answer them.

import { CONFIRM_EVENT } from '../../page/watch/recorder';
import type { BoundTab } from '../../shared/card';
import { inPageWorld } from './page-world';

/** Tells the recorder each question that the user agrees to, until it is called with `false`. */
export async function overhearBoxes(tab: BoundTab, isOn: boolean): Promise<void> {
  const overhear = (origin: string, { type, isOn }: { type: string; isOn: boolean }): void => {
    if (self.origin !== origin) return;
    const key = Symbol.for(type);
    const own: Window['confirm'] = Reflect.get(window.confirm, key) ?? window.confirm;
    const overheard = (question = ''): boolean => {
      const isAgreed = own.call(window, question);
      dispatchEvent(new CustomEvent(type, { detail: isAgreed ? String(question) : null }));
      return isAgreed;
    };
    window.confirm = isOn ? Object.assign(overheard, { [key]: own }) : own;
  };
  await inPageWorld(tab, overhear, { type: CONFIRM_EVENT, isOn });
}

export interface Box {
  text: string;
  isDeclined: boolean;
}

/**
 * For a hidden tab, where nobody could answer. From now on its page is told yes once, to the one question given, in
 * which `*` stands for any text; and no to any other. Returns the boxes that came up since the last call.
 */
export async function answerBoxes(tab: BoundTab, question: string | undefined): Promise<Box[]> {
  const answer = (origin: string, parts: string[] | null): Box[] => {
    if (self.origin !== origin) return [];
    const key = Symbol.for('tabclerk-boxes');
    const earlier: Box[] = Reflect.get(window.confirm, key) ?? [];
    const boxes: Box[] = [];
    let wanted = parts;
    const fits = (text: string, [first = '', ...rest]: string[]): boolean => {
      let at = text.startsWith(first) ? first.length : -1;
      for (const part of rest) if (at >= 0) at = text.includes(part, at) ? text.indexOf(part, at) + part.length : -1;
      return rest.length === 0 ? text === first : at >= 0 && text.endsWith(rest.at(-1) ?? '');
    };
    const confirm = (asked = ''): boolean => {
      const text = String(asked).replace(/\s+/g, ' ').trim();
      const isAgreed = wanted !== null && fits(text, wanted);
      wanted = null;
      if (!isAgreed) boxes.push({ text, isDeclined: true });
      return isAgreed;
    };
    window.confirm = Object.assign(confirm, { [key]: boxes });
    window.alert = (text = '') => void boxes.push({ text: String(text), isDeclined: false });
    window.prompt = (text = '') => (boxes.push({ text: String(text), isDeclined: true }) ? null : '');
    return earlier;
  };
  const frames = await inPageWorld(tab, answer, question?.split('*') ?? null);
  // The page's own world is the page's to change.
  return frames
    .flatMap((boxes) => (Array.isArray(boxes) ? boxes : []))
    .map((box) => ({ text: String(box?.text), isDeclined: Boolean(box?.isDeclined) }));
}
