import type { z } from 'zod';

export interface Issue {
  path: PropertyKey[];
  message: string;
}

const KINDS: Record<string, string> = {
  array: 'a list',
  object: 'a set of `name: value` lines',
  boolean: 'true or false',
  number: 'a number',
  int: 'a whole number',
  string: 'text. Put it in quotes if it holds a colon or brackets',
};

function complaint(issue: z.core.$ZodIssue): string {
  if (issue.code === 'invalid_type') {
    return issue.input === undefined ? 'is missing' : `must be ${KINDS[issue.expected] ?? issue.expected}`;
  }
  if (issue.code === 'invalid_value') return `must be one of: ${issue.values.join(', ')}`;
  if (issue.code === 'invalid_union' && 'options' in issue) return `must be one of: ${issue.options?.join(', ')}`;
  return issue.message;
}

/** Zod's findings in an author's words. Parse with `reportInput`, which tells a missing value from a wrong one. */
export function describeIssues(error: z.ZodError, whole: string): Issue[] {
  return error.issues.flatMap((issue) => {
    if (issue.code === 'unrecognized_keys') {
      return issue.keys.map((key) => ({ path: [...issue.path, key], message: `\`${key}\` is not known here.` }));
    }
    const name = issue.path.findLast((step) => typeof step === 'string');
    const subject = name ? `${typeof issue.path.at(-1) === 'number' ? 'This item of ' : ''}\`${name}\`` : whole;
    return { path: issue.path, message: `${subject} ${complaint(issue)}.` };
  });
}
