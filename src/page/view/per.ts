import type { Box } from './box';

let slots = 0;

/** Works a thing out once for each box. Boxes last for one reading of the page, so nothing goes stale. */
export function per<Value>(compute: (box: Box) => Value): (box: Box) => Value {
  // Kept on the box itself: this is the hottest path, and a WeakMap is slower.
  const slot = slots++;
  return (box) => {
    box.known ??= Array(slots);
    box.known[slot] ??= compute(box);
    return box.known[slot] as Value;
  };
}

const MOST_TEXTS = 2000;
const byText: Map<string, unknown>[] = [];

/** The same for a text, of which a long list has too many to keep them all. */
export function perText<Value>(compute: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  byText.push(known);
  return (text) => {
    if (known.has(text)) return known.get(text) as Value;
    if (known.size === MOST_TEXTS) known.clear();
    const value = compute(text);
    known.set(text, value);
    return value;
  };
}

/** The page's texts are not kept between calls. */
export function forgetTexts(): void {
  for (const known of byText) known.clear();
}

export function once<Value>(compute: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    value ??= compute();
    return value;
  };
}
