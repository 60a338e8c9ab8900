import { RESULT_LIMIT } from '../../agent/tool';
import type { Card, Fact } from '../../shared/card';
import { isRecord } from '../../shared/outside-schema';
import { clip } from '../../shared/text';

const MOST_FACTS = 20;

function leavesOf(label: string, value: unknown): Fact[] {
  if (typeof value !== 'object' || value === null) return [{ label, value: String(value) }];
  const entries = Object.entries(value);
  if (!entries.length) return [{ label, value: JSON.stringify(value) }];
  return entries.flatMap(([key, one]) => leavesOf(label ? `${label}.${key}` : key, one));
}

/** A reply of unknown shape: a small record as copyable fields, anything else as text. */
export function replyCard(title: string, reply: unknown, notes: string[] = []): Card {
  const text = typeof reply === 'string' ? reply : (JSON.stringify(reply, null, 2) ?? '');
  const facts = isRecord(reply) && text.length < 2000 ? leavesOf('', reply) : [];
  if (facts.length > 0 && facts.length <= MOST_FACTS) return { type: 'facts', title, facts, notes };
  return { type: 'text', title, text: clip(text, RESULT_LIMIT), notes };
}
