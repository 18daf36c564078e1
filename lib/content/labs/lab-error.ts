import { InputError } from '../../hosts/node/input-error.ts';
import type { Problem } from '../problem.ts';

/** A mistake in a lab's files. */
export class LabError extends InputError {
  constructor(
    readonly file: string,
    readonly line: number,
    readonly problem: string,
    /** More mistakes that were found at the same time. */
    readonly others: Problem[] = [],
  ) {
    super(`${file}:${line}: ${problem}`);
  }
}
