import { History } from '../../grader/history/history.ts';
import type { RunLog } from '../../grader/report.ts';
import { type Graph, graphOf } from './picture/graph.ts';
import { type Schedule, scheduleOf } from './timeline/schedule.ts';

/** A log with everything that is worked out from it once, rather than at each moment. */
export interface Replay {
  log: RunLog;
  history: History;
  schedule: Schedule;
  graph: Graph;
  /** The log is still growing. */
  live: boolean;
}

/** For a live log, call this again each time that it has grown. */
export function replayOf(log: RunLog, { live = false } = {}): Replay {
  const history = new History(log.events);
  return {
    log,
    history,
    live,
    schedule: scheduleOf(history, log.endedAt, live),
    graph: graphOf(history, log.programs),
  };
}
