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

export function once<Value>(compute: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    value ??= compute();
    return value;
  };
}
