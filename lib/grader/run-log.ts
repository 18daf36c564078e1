import { limitNamed } from '../sandbox/limits.ts';
import type { RunLog } from './report.ts';

export const emptyLog = (): RunLog => ({ events: [], output: [], programs: [], steps: [], endedAt: 0, limit: null });

/** A run so far: only the events and output that are new, but the whole of everything else. */
export type LogUpdate = RunLog;

export function applyUpdate(log: RunLog, { events, output, ...rest }: LogUpdate): void {
  for (const event of events) log.events.push(event);
  for (const line of output) log.output.push(line);
  Object.assign(log, rest);
}

/** Ends the log of a run that had to be killed from outside. */
export function endAtWallClock(log: RunLog): RunLog {
  const ended = { at: log.endedAt, eventCount: log.events.length };
  return {
    ...log,
    programs: log.programs.map((run) => (run.outcome === 'running' ? { ...run, outcome: 'limit', ended } : run)),
    limit: limitNamed('wall-clock'),
  };
}
