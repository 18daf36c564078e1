import { Refusal } from '../../words/refusal.ts';
import type { Problem } from '../problem.ts';

/** The mistakes in a lab's files that were found together. The message is that of the first. */
export class LabError extends Refusal {
  readonly problems: Problem[];

  constructor(first: Problem, ...others: Problem[]) {
    super(`${first.file}:${first.line}: ${first.message}`);
    this.problems = [first, ...others];
  }
}

export function refuse([first, ...others]: Problem[]): void {
  if (first) throw new LabError(first, ...others);
}
