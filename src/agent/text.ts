/** At most `limit` UTF-16 units, never half a character: the API rejects lone surrogates. */
export function clip(text: string, limit: number): string {
  if (text.length <= limit) return text;
  return `${text.slice(0, limit - 1).replace(/[\uD800-\uDBFF]$/, '')}…`;
}

/** A copy of plain data with `change` applied to every string value. */
export function mapStrings<Value>(value: Value, change: (text: string) => string): Value {
  return JSON.parse(JSON.stringify(value), (_, item: unknown) => (typeof item === 'string' ? change(item) : item));
}

export function messageOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)) || 'Unknown error.';
}
