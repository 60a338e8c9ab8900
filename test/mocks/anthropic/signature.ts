import { createHash } from 'node:crypto';

export const blocksOf = (content) =>
  typeof content === 'string' ? [{ type: 'text', text: content }] : (content ?? []);
export const isThinking = ({ type }) => type === 'thinking' || type === 'redacted_thinking';

const canonical = (value) =>
  JSON.stringify(value, (key, item) => {
    if (key === 'cache_control') return undefined;
    return item && typeof item === 'object' && !Array.isArray(item)
      ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1)))
      : item;
  });

/** Binds a thinking block to its own text, its place among its message's thinking, and all that was sent before it. */
export function sign({ system, tools = [] }, earlierMessages, thinking, place) {
  const messages = earlierMessages.map(({ role, content }) => ({ role, content: blocksOf(content) }));
  const prefix = canonical([blocksOf(system), tools.filter((tool) => !tool.defer_loading), messages, thinking, place]);
  return createHash('sha256').update(prefix).digest('base64');
}
