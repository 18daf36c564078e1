import { findProblems, type Problem } from '../../grader/explain/problems.ts';
import type { Replay } from '../workbench/replay.ts';

/** Only what went wrong since a program was last started: the rest is history, and is on the timeline. */
export function recentProblems({ log, history }: Pick<Replay, 'log' | 'history'>): Problem[] {
  const latest = log.programs.findLast(({ file }) => file !== null);
  if (!latest) return [];
  const { at, eventCount } = latest.started;
  const programs = log.programs.filter((run) => run === latest || run.ended.at > at);
  const recent = { ...log, programs, events: log.events.slice(eventCount) };
  return findProblems(recent, history, {}).filter(({ kind }) => kind !== 'nudge');
}
