import type * as z from 'zod/mini';

const TYPE_NAMES: Record<string, string> = {
  string: 'text in quotes',
  number: 'a number, without quotes',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
};

function expectedBy(issue: z.core.$ZodIssue): string {
  const unit = 'origin' in issue && issue.origin === 'string' ? ' character(s)' : '';
  switch (issue.code) {
    case 'invalid_type':
      return TYPE_NAMES[issue.expected] ?? 'an object';
    case 'invalid_value':
      return `one of ${issue.values.join(', ')}`;
    case 'too_small':
      return `${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}${unit}`;
    case 'too_big':
      return `at most ${issue.maximum}${unit}`;
    case 'invalid_format':
      return issue.format === 'url'
        ? 'an address that starts with https:// or http://'
        : `text that matches ${issue.pattern}`;
    case 'invalid_key':
      return `its name to be ${issue.issues.map(expectedBy).join(' and ')}`;
    default:
      return 'a value as Tabclerk exports it';
  }
}

/** Why a value that someone wrote does not fit its schema, as a sentence. */
export function causeOf(issue: z.core.$ZodIssue): string {
  if (issue.code === 'unrecognized_keys') return `It has "${issue.keys[0]}", which does not exist.`;
  if (issue.code === 'custom' && issue.message.startsWith('is ')) return `It ${issue.message}.`;
  return `Expected ${expectedBy(issue)}.`;
}

/** The same, for a field within the value. */
export function faultIn(field: string, issue: z.core.$ZodIssue): string {
  return field ? `"${field}" is wrong. ${causeOf(issue)}` : causeOf(issue);
}
