// How a report of runs and hints changes one lab's counts. Pure.
import { z } from 'zod';
import type { LabActivity } from '../../db/generated/client.ts';
import type { LabOutline } from '../../grader/report.ts';
import { parseStored } from '../stored.ts';
import type { ActivityReport } from './records.ts';

export const MOST_RUNS_COUNTED = 9999;

export type Counts = Pick<
  LabActivity,
  'runs' | 'failedRuns' | 'failedInARow' | 'mostGoalsMet' | 'hints' | 'misses' | 'missed'
>;

export const NO_COUNTS: Counts = {
  ...{ runs: 0, failedRuns: 0, failedInARow: 0, mostGoalsMet: 0, hints: 0 },
  ...{ misses: '{}', missed: '[]' },
};

const [missesSchema, missedSchema] = [z.record(z.string(), z.int()), z.array(z.string())];

/** How many runs missed each goal. */
export const missesIn = ({ misses }: Pick<Counts, 'misses'>) =>
  new Map(Object.entries(parseStored(missesSchema, misses)));

/** The goals that the latest run missed. */
export const missedIn = ({ missed }: Pick<Counts, 'missed'>) => parseStored(missedSchema, missed);

const oneMore = (count = 0) => Math.min(MOST_RUNS_COUNTED, count + 1);

/** Goals and hints that the lab does not have are passed over, as an open page may be of an older version. */
export function countsAfter(
  before: Counts,
  report: Pick<ActivityReport, 'runs' | 'hints'>,
  { goals, hints }: Pick<LabOutline, 'goals' | 'hints'>,
): Counts {
  let { runs, failedRuns, failedInARow, mostGoalsMet } = before;
  let missed = missedIn(before);
  const misses = missesIn(before);
  for (const run of report.runs) {
    missed = run.passed ? [] : goals.flatMap(({ id }) => (run.missed.includes(id) ? id : []));
    for (const id of missed) misses.set(id, oneMore(misses.get(id)));
    const met = goals.length - missed.length;
    runs = oneMore(runs);
    if (!run.passed) failedRuns = oneMore(failedRuns);
    failedInARow = run.passed ? 0 : oneMore(met > mostGoalsMet ? 0 : failedInARow);
    mostGoalsMet = Math.max(mostGoalsMet, met);
  }
  return {
    ...{ runs, failedRuns, failedInARow, mostGoalsMet },
    hints: Math.max(before.hints, Math.min(report.hints, hints.length)),
    misses: JSON.stringify(Object.fromEntries(misses)),
    missed: JSON.stringify(missed),
  };
}
