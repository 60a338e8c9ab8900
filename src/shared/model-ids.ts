/** A Claude model, whatever a gateway calls it. */
export interface Claude {
  /** Such as `sonnet`. */
  line: string;
  /** Such as 5.6. */
  version: number;
}

// Other makers' models that were distilled from Claude carry its name too.
const LINE_AND_VERSION = /claude[-_](?!.*distill)(?:([a-z]+)[-_])?(\d)(?:[-_.](\d))?(?!\d)(?:[-_]([a-z]+))?/;

/** Reads `anthropic/claude-sonnet-5.6`, `us.anthropic.claude-sonnet-5-6-v1:0` and `claude-5.6-sonnet` alike. */
export function claudeOf(id: string): Claude | undefined {
  const [, before, major, minor = '0', after] = LINE_AND_VERSION.exec(id.toLowerCase()) ?? [];
  const line = before ?? after;
  return line ? { line, version: Number(`${major}.${minor}`) } : undefined;
}

/** Equal for two ids of one model. */
export function modelKey(id: string): string {
  const claude = claudeOf(id);
  return claude ? `${claude.line} ${claude.version}` : id;
}
