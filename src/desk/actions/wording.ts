import type { Control } from '../../page/act/control';
import type { TaughtStep } from '../../store/settings/taught-actions';

export const nameOf = ({ name, field, kind }: Control): string =>
  name.replace(/[\s:*]+$/, '') || field || `unnamed ${kind}`;

export const isTick = ({ kind }: Control): boolean => /checkbox|radio|switch/.test(kind);

function deedOf({ action, control, value, ask }: TaughtStep): string {
  const name = `“${nameOf(control)}”`;
  if (action === 'click') return `Press ${name}`;
  if (action === 'press') return `Press ${value} in ${name}`;
  if (ask) return `Set ${name} to [${ask}]`;
  if (isTick(control)) return `${value === 'false' ? 'Untick' : 'Tick'} ${name}`;
  return value ? `Set ${name} to “${value}”` : `Empty ${name}`;
}

/** A step as the user reads it. What is asked for each time stands in brackets. */
export function sentenceOf(step: TaughtStep): string {
  const row = step.askRow ? `[${step.askRow}]` : step.control.row && `“${step.control.row}”`;
  const extras = step.extras?.map(({ label }) => `“${label}”`).join(', ');
  return [
    deedOf(step),
    row && ` in the row ${row}`,
    extras && `, with ${extras} as the page sets it`,
    step.confirm && `, and agree to “${step.confirm}”`,
  ]
    .filter(Boolean)
    .join('');
}
