import type { ResultEntry } from './log';
import { personalIn } from './masking/find';
import { clip, messageOf } from './text';
import { RESULT_LIMIT, ToolError, type ToolOutput } from './tool';

const ERROR_LIMIT = 2000;
// Tools part their own results at RESULT_LIMIT; the slack is for their framing.
const HARD_LIMIT = RESULT_LIMIT * 1.1;

function withinLimit(text: string): string {
  if (text.length <= HARD_LIMIT) return text;
  return `${clip(text, RESULT_LIMIT)}\n[Cut: ${text.length - RESULT_LIMIT} more characters. Ask for less to see the rest.]`;
}

export function resultOf(callId: string, output: ToolOutput): ResultEntry {
  const { card, grants, labelled } = output;
  const whole =
    'blocks' in output
      ? output.blocks
      : typeof output.result === 'string'
        ? output.result
        : JSON.stringify(output.result);
  const content = typeof whole === 'string' ? withinLimit(whole.trim() ? whole : '') : whole;
  const personal = labelled && personalIn(typeof content === 'string' ? content : JSON.stringify(content), labelled);
  return { kind: 'result', callId, content: content.length > 0 ? content : '(empty)', card, grants, personal };
}

export function failureOf(callId: string, error: unknown): ResultEntry {
  const message = clip(messageOf(error), ERROR_LIMIT);
  return {
    kind: 'result',
    callId,
    content: message,
    error: message,
    grants: error instanceof ToolError ? error.grants : undefined,
    card: error instanceof ToolError ? error.card : undefined,
    personal: error instanceof ToolError ? personalIn(message, error.labelled) : undefined,
  };
}
