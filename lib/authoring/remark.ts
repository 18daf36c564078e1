import type { Problem } from '../content/problem.ts';

/** An error is content that is wrong. A warning is content that is not yet proved right. */
export interface Remark extends Problem {
  severity: 'error' | 'warning';
}

export type Place = Pick<Problem, 'file' | 'line'>;

export const error = ({ file, line }: Place, message: string): Remark => ({ file, line, message, severity: 'error' });

export const warning = (place: Place, message: string): Remark => ({ ...error(place, message), severity: 'warning' });

export const asErrors = (problems: Problem[]) => problems.map((problem) => error(problem, problem.message));
