import { InputError } from '../../hosts/node/input-error.ts';

/** A mistake in a lab's files. */
export class LabError extends InputError {
  constructor(
    readonly file: string,
    readonly line: number,
    readonly problem: string,
  ) {
    super(`${file}:${line}: ${problem}`);
  }
}
