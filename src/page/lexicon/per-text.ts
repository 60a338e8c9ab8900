const MOST_TEXTS = 2000;
const byText: Map<string, unknown>[] = [];

/** Works a thing out once for each text, of which a long list has too many to keep them all. */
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
