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
