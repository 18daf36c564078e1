import { z } from 'zod';
import { nearest } from '../grader/explain/spelling.ts';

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

const KNOWN = 'known: ';

/** Keeps what an issue would otherwise lose: the input, and the names that an unknown one may be a slip for. */
export const PARSE_OPTIONS: z.core.ParseContext<z.core.$ZodIssue> = {
  reportInput: true,
  error: ({ code, inst }) =>
    code === 'unrecognized_keys' && inst instanceof z.ZodObject
      ? KNOWN + Object.keys(inst.shape).join(', ')
      : undefined,
};

function mendFor(key: string, { message }: z.core.$ZodIssue): string {
  if (!message.startsWith(KNOWN)) return '';
  const known = message.slice(KNOWN.length);
  const guess = nearest(key, known.split(', '));
  return guess ? ` Did you mean \`${guess}\`?` : ` The names here are ${known}.`;
}

/** Zod's findings in an author's words. Parse with `PARSE_OPTIONS`, or at least with `reportInput`. */
export function describeIssues(error: z.ZodError, whole: string): Issue[] {
  return error.issues.flatMap((issue) => {
    if (issue.code === 'unrecognized_keys') {
      return issue.keys.map((key) => ({
        path: [...issue.path, key],
        message: `\`${key}\` is not known here.${mendFor(key, issue)}`,
      }));
    }
    if (issue.code === 'custom' && issue.params?.isSentence) return { path: issue.path, message: issue.message };
    const name = issue.path.findLast((step) => typeof step === 'string');
    const subject = name ? `${typeof issue.path.at(-1) === 'number' ? 'This item of ' : ''}\`${name}\`` : whole;
    return { path: issue.path, message: `${subject} ${complaint(issue)}.` };
  });
}
