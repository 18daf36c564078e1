export type Path = (string | number)[];

/** Something wrong in a lab.yaml. The message is a whole sentence, and the path leads to the field. */
export class LabMistake extends Error {
  override name = 'LabMistake';

  constructor(
    message: string,
    public path?: Path,
  ) {
    super(message);
  }
}

/** Runs `work`, and places a mistake that does not yet know where it is. */
export function placed<Result>(path: Path, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof LabMistake) error.path ??= path;
    throw error;
  }
}

/** A value, short enough for a message. */
export function shown(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'string') return `the text "${value.length > 40 ? `${value.slice(0, 40)}…` : value}"`;
  if (value === undefined) return 'not there';
  return typeof value === 'object' && value !== null ? 'a record' : String(value);
}

/** The mistake that `work` throws, if any. */
export function mistakesIn(path: Path, work: () => void): LabMistake[] {
  try {
    placed(path, work);
    return [];
  } catch (error) {
    if (error instanceof LabMistake) return [error];
    throw error;
  }
}
