// The values of an action that vary, and its steps once they are known.

import { ToolError } from '../../agent/tool';
import { mapStrings } from '../../shared/text';
import { ORDER_NUMBER, type TaughtAction, type TaughtStep } from '../../store/settings/taught-actions';
import { distinctKeys } from './keys';
import { isTick } from './wording';

export interface Value {
  /** In the tool's input. */
  key: string;
  name: string;
  kind: 'row' | 'money' | 'text';
  choices?: string[];
  /** Any other may be left out, and its field then stays as it is. */
  isRequired: boolean;
}

function askedBy(step: TaughtStep): Omit<Value, 'key'>[] {
  const { ask, askRow, control, isMoney = false } = step;
  const choices = isTick(control) ? ['true', 'false'] : step.choices;
  return [
    ...(askRow ? [{ name: askRow, kind: 'row' as const, isRequired: true }] : []),
    ...(ask
      ? [
          {
            name: ask,
            kind: isMoney ? ('money' as const) : ('text' as const),
            choices,
            isRequired: isMoney || !!askRow,
          },
        ]
      : []),
  ];
}

/** Steps that ask under one name get the same value. */
export function valuesOf({ steps }: TaughtAction): Value[] {
  const groups = [...Map.groupBy(steps.flatMap(askedBy), ({ name }) => name)];
  const keys = distinctKeys(
    groups.map(([name]) => name),
    'value',
    ['order', 'constructor'],
  );
  return groups.map(([, same], index) => ({
    ...(same[0] as Value),
    key: keys[index] as string,
    isRequired: groups.length === 1 || same.some(({ isRequired }) => isRequired),
  }));
}

/** The steps for one order, with nothing left to ask. */
export function resolveSteps(
  action: TaughtAction,
  order: string,
  input: Record<string, string | undefined>,
): TaughtStep[] {
  const values = valuesOf(action);
  const given = new Map(values.map(({ name, key }) => [name, input[key]]));
  const lacking = values.find(({ name, isRequired }) => isRequired && !given.get(name)?.trim());
  if (lacking) throw new ToolError(`"${action.name}" needs a value for "${lacking.name}".`);
  if (values.length > 0 && [...given.values()].every((value) => value === undefined))
    throw new ToolError(`"${action.name}" needs at least one of its values.`);
  return action.steps.flatMap(({ ask, askRow, choices: _, ...fixed }) => {
    // What was given stays as it was given, even if it reads like the placeholder.
    const step = mapStrings(fixed, (text) => text.split(ORDER_NUMBER).join(order));
    const value = ask ? given.get(ask) : step.value;
    if (ask && value === undefined) return [];
    return { ...step, value, control: { ...step.control, ...(askRow && { row: given.get(askRow) }) } };
  });
}
