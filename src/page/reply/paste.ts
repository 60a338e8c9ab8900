/** Firefox's way from a content script to the page's own view of an object. */
function asPageSees<Value extends object>(value: Value): Value {
  return (value as { wrappedJSObject?: Value }).wrappedJSObject ?? value;
}

export interface Content {
  text: string;
  /** Absent where there is nothing to format. */
  html?: string;
}

const CANCELABLE = { bubbles: true, cancelable: true, composed: true };

/** Dispatches an event that carries the text, and tells whether an editor took it. The real clipboard is untouched. */
function offer(
  editor: HTMLElement,
  { text, html }: Content,
  field: string,
  create: (data: DataTransfer) => Event,
): boolean {
  const data = new DataTransfer();
  // Firefox hides a content script's data from the page, and drops it from a new event.
  asPageSees(data).setData('text/plain', text);
  if (html) asPageSees(data).setData('text/html', html);
  const event = create(data);
  Object.defineProperty(asPageSees(event), field, { value: data });
  return !editor.dispatchEvent(event);
}

export function offerPaste(editor: HTMLElement, content: Content): boolean {
  return offer(
    editor,
    content,
    'clipboardData',
    (data) => new ClipboardEvent('paste', { ...CANCELABLE, clipboardData: data }),
  );
}

export function offerInput(editor: HTMLElement, content: Content): boolean {
  const init = { ...CANCELABLE, inputType: 'insertFromPaste' };
  return offer(
    editor,
    content,
    'dataTransfer',
    (data) => new InputEvent('beforeinput', { ...init, dataTransfer: data }),
  );
}
