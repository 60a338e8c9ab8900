import { clip, messageOf } from '../shared/text';
import type { ResultEntry } from './log';
import { personalIn } from './masking/find';
import { RESULT_LIMIT, ToolError, type ToolOutput } from './tool';

const ERROR_LIMIT = 2000;
// Tools part their own results at RESULT_LIMIT; the slack is for their framing.
const HARD_LIMIT = RESULT_LIMIT * 1.1;

function withinLimit(text: string): string {
  if (text.length <= HARD_LIMIT) return text;
  return `${clip(text, RESULT_LIMIT)}\n[Cut: ${text.length - RESULT_LIMIT} more characters. Ask for less to see the rest.]`;
}

function contentOf(output: ToolOutput): ResultEntry['content'] {
  const { advice } = output;
  if ('blocks' in output) return advice ? [...output.blocks, { type: 'text', text: advice }] : output.blocks;
  const { result } = output;
  if (typeof result === 'string') return advice ? `${result}\n${advice}` : result;
  return JSON.stringify(advice ? { ...(Array.isArray(result) ? { result } : result), advice } : result);
}

export function resultOf(callId: string, output: ToolOutput): ResultEntry {
  const { card, grants, labelled, kept, isConfirmed } = output;
  const whole = contentOf(output);
  const content = typeof whole === 'string' ? withinLimit(whole.trim() ? whole : '') : whole;
  const personal = labelled && personalIn(typeof content === 'string' ? content : JSON.stringify(content), labelled);
  return {
    kind: 'result',
    callId,
    content: content.length > 0 ? content : '(empty)',
    card,
    grants,
    personal,
    kept,
    isConfirmed,
  };
}

export function failureOf(callId: string, error: unknown): ResultEntry {
  const message = clip(messageOf(error), ERROR_LIMIT);
  const content =
    error instanceof ToolError && error.advice ? `${message} ${clip(error.advice, ERROR_LIMIT)}` : message;
  return {
    kind: 'result',
    callId,
    content,
    error: message,
    grants: error instanceof ToolError ? error.grants : undefined,
    card: error instanceof ToolError ? error.card : undefined,
    personal: error instanceof ToolError ? personalIn(content, error.labelled) : undefined,
  };
}
