// Every student's score on one assignment.
import type { Assignment } from '../assignments/schedule.ts';
import { isHandedIn } from '../attempts/states.ts';
import { columnOf, readColumn, studentsOf } from './book.ts';
import { shareOf } from './gradebook.ts';
import { type Listing, matching, pageOf, sectionsOf, sortedBy } from './listing.ts';
import type { Status } from './standing.ts';
import { mean, median, tenths } from './statistics.ts';

export async function resultsOf(assignment: Assignment, query: Listing) {
  const [column, enrolled] = await Promise.all([columnOf(assignment), studentsOf(assignment.classId)]);
  const inSection = matching(enrolled, { section: query.section });
  const all = (await readColumn(column, inSection)).map(({ student, entry }) => ({ ...student, entry }));
  const shares = all.flatMap(({ entry }) => shareOf(entry.standing) ?? []);
  const counts: Partial<Record<Status, number>> = {};
  for (const { entry } of all) counts[entry.standing.status] = (counts[entry.standing.status] ?? 0) + 1;

  const shown = matching(all, query).filter(({ entry }) => !query.show || entry.standing.status === query.show);
  const rows = query.sort ? sortedBy(shown, query.sort, ({ entry }) => shareOf(entry.standing)) : shown;
  return {
    ...pageOf(rows, query.page),
    column,
    sections: sectionsOf(enrolled),
    students: all.length,
    handedIn: all.filter(({ entry }) => entry.attempts.some(isHandedIn)).length,
    counts,
    mean: mean(shares),
    median: median(shares),
    tenths: tenths(shares),
  };
}

export type Results = Awaited<ReturnType<typeof resultsOf>>;
