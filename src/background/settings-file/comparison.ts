/** One line of an import's preview. */
export interface Change {
  label: string;
  /** Absent where something is added. */
  from?: string;
  to: string;
  /** Why the user must switch it on for it to be made. */
  caution?: string;
  /** Why it cannot be made. */
  refusal?: string;
}

export type Comparison<Value> = Change & { apply(value: Value): Value };
