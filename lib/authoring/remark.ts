import { relative, sep } from 'node:path';
import type { Problem } from '../content/problem.ts';
import { userPath } from '../hosts/node/settings.ts';
import type { CheckEntry } from '../lab-format/schema/goals.ts';
import type { LabFile } from '../lab-format/schema/lab.ts';

/** A check that would catch a mutant, the index of the goal that it suits, and the timing that it needs, if any. */
export interface Catch extends Pick<LabFile, 'timing'> {
  check: CheckEntry;
  goal: number;
}

/** An error is content that is wrong. A warning is content that is not yet proved right. A note fails no check. */
export interface Remark extends Problem {
  severity: 'error' | 'warning' | 'note';
  /** The same for an author who sees forms, and not files. */
  inStudio?: string;
  /** The mutant that it is about, which still passes. */
  mutant?: { id: string; change: string; catch?: Catch };
  /** The id of a mutant that is recorded as harmless, and no longer passes. */
  outdated?: string;
  /** What a known mistake misses with every seed, when it meets a goal that it should miss. */
  instead?: { folder: string; misses: string[] };
}

export type Place = Pick<Problem, 'file' | 'line'>;

export const error = ({ file, line }: Place, message: string): Remark => ({ file, line, message, severity: 'error' });

export const warning = (place: Place, message: string): Remark => ({ ...error(place, message), severity: 'warning' });

export const note = (place: Place, message: string): Remark => ({ ...error(place, message), severity: 'note' });

export const asErrors = (problems: Problem[]) => problems.map((problem) => error(problem, problem.message));

/** A path as short as it can be from where the user stands. */
export function nearPath(path: string): string {
  const near = relative(userPath('.'), path);
  return near.startsWith(`..${sep}`) ? path : near || '.';
}

/** One line, in the form that editors and terminals link to its place. */
export const asLine = ({ file, line }: Place, label: string, message: string) =>
  `${nearPath(file)}:${line}: ${label}: ${message.replace(/\s+/g, (gap) => (gap.includes('\n') ? ' ' : gap))}`;
