/** A mistake in content, where its author can find it. */
export interface Problem {
  /** Absolute. */
  file: string;
  line: number;
  message: string;
}

/** `value` is there exactly when there are no problems. */
export interface Parsed<Value> {
  value?: Value;
  problems: Problem[];
}

export const failed = (file: string, line: number, message: string): Parsed<never> => ({
  problems: [{ file, line, message }],
});

const MAX_LISTED = 100;

/** One file's problems, with a count in place of those that nobody would read. */
export function firstProblems<Found extends Pick<Problem, 'message'>>(problems: Found[]): Found[] {
  const next = problems[MAX_LISTED];
  if (!next || problems.length === MAX_LISTED + 1) return problems;
  const message = `${problems.length - MAX_LISTED} more problems are not listed. Mend the others first.`;
  return [...problems.slice(0, MAX_LISTED), { ...next, message }];
}
