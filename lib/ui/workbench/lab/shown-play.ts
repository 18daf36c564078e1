import { findProblems, type Problem } from '../../../grader/explain/problems.ts';
import { missedIn } from '../../../grader/explore/counterexamples.ts';
import type { Counterexample, Grade, RunLog } from '../../../grader/report.ts';
import type { SourceFiles } from '../../../sandbox/source.ts';
import { type Replay, replayOf } from '../replay.ts';
import type { Flag } from '../timeline/marks.ts';

/** One play of a run, ready to be drawn. */
export interface ShownPlay {
  /** Missing for the usual play. */
  play?: Counterexample;
  replay: Replay;
  problems: Problem[];
}

export function shownPlayOf(log: RunLog, files: SourceFiles, grade: Grade, play?: Counterexample): ShownPlay {
  const replay = replayOf(log);
  // In a play that goes well, a refused declare or an unrouted message may well be the point.
  const wentWell = grade.passed || (!play && grade.play !== undefined);
  const problems = findProblems(log, replay.history, files).filter(({ kind }) => !wentWell || kind === 'error');
  return { play, replay, problems };
}

export function flagsOf(grade: Grade, play: Counterexample | undefined): Flag[] {
  return missedIn(grade, play).flatMap(({ event, title }) =>
    event === undefined ? [] : { event, label: `Missed goal: ${title.replaceAll('`', '')}` },
  );
}
