import { childrenOf, closest } from '../view/tree';

interface Registry {
  prefix: string;
  count: number;
  byElement: WeakMap<Element, { ref: string; identity: string }>;
  byRef: Map<string, WeakRef<Element>>;
}

export const ROW = 'tr, [role=row], li, [role=listitem], article';
export const REF = /^[a-z]{1,3}\d+$/;
const PASSING_TIME = /\d+:\d\d(:\d\d)?|\d+ ?(s|secs?|seconds?|m|mins?|minutes?)\b/g;
const IDENTITY_LIMIT = 400;
const PREFIX_LETTERS = 3;

// The scripts that read and act are injected separately, and share this through the isolated world.
const KEY = Symbol.for('tabclerk.refs');

function registry(): Registry {
  const shared = globalThis as { [KEY]?: Registry };
  const letters = Array.from({ length: PREFIX_LETTERS }, () => String.fromCharCode(97 + Math.random() * 26));
  shared[KEY] ??= {
    prefix: window === top ? 'e' : letters.join(''),
    count: 0,
    byElement: new WeakMap(),
    byRef: new Map(),
  };
  return shared[KEY];
}

function textIn(node: Node): string {
  if (!(node instanceof Element)) return node instanceof Text ? node.data : '';
  if (node.matches('style, script, textarea, [contenteditable], [role=combobox]')) return '';
  let text = '';
  for (const child of childrenOf(node)) {
    if (text.length > IDENTITY_LIMIT) break;
    text += textIn(child).trim();
  }
  return text;
}

/** Text that tells an element from its neighbours, without the clocks that tick inside it. */
export function steadyText(element: Element): string {
  return textIn(element).replace(PASSING_TIME, '');
}

/** Lists reuse their elements for other rows, so a ref stands for an element in one row only. */
function identityOf(element: Element, known?: Map<Element, string>): string {
  const row = closest(element, ROW) ?? element;
  const identity = known?.get(row) ?? steadyText(row);
  known?.set(row, identity);
  return identity;
}

/** Gives out refs for one reading. A control keeps its ref for as long as its row stays the same. */
export function refIssuer(): (element: Element) => string {
  const refs = registry();
  const rows = new Map<Element, string>();
  for (const [ref, weak] of refs.byRef) if (!weak.deref()) refs.byRef.delete(ref);
  return (element) => {
    const identity = identityOf(element, rows);
    const known = refs.byElement.get(element);
    if (known?.identity === identity) return known.ref;
    const ref = `${refs.prefix}${++refs.count}`;
    refs.byElement.set(element, { ref, identity });
    refs.byRef.set(ref, new WeakRef(element));
    return ref;
  };
}

export function elementOf(ref: string): Element | 'stale' | undefined {
  const refs = registry();
  const number = ref.startsWith(refs.prefix) ? Number(ref.slice(refs.prefix.length)) : Number.NaN;
  if (!(number <= refs.count)) return undefined;
  const element = refs.byRef.get(ref)?.deref();
  const known = element && refs.byElement.get(element);
  return element?.isConnected && known?.ref === ref && known.identity === identityOf(element) ? element : 'stale';
}
