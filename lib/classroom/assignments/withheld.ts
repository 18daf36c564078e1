// A practice lab is public, until an assignment holds it. Then its secrets wait for that assignment's release.
import { database } from '../../db/database.ts';
import { Refusal } from '../refusal.ts';
import { closedForAll, isReleasedToAll } from './release.ts';
import { type Assignment, toAssignment, WITH_SECTIONS } from './schedule.ts';
import { labTag } from './snapshots.ts';
import { phaseOf, termsFor } from './terms.ts';

const RELEASED_WITH = { solution: 'solutions', 'hidden goals': 'answers' } as const;

export type Secret = keyof typeof RELEASED_WITH;

const SOLUTION_WITHHELD =
  'This lab is set as graded work in a class on this site, so its solution is hidden from everyone until that work is released. Run still checks your code.';

async function snapshotsWith(course: string, lab: string): Promise<string[]> {
  const where = { labs: { contains: labTag(course, lab) } };
  return (await (await database()).snapshot.findMany({ where, select: { hash: true } })).map(({ hash }) => hash);
}

/** The assignments, in any class, that hold the lab and have not released this secret of it. */
export async function withholding(
  course: string,
  lab: string,
  secret: Secret,
  now = new Date(),
): Promise<Assignment[]> {
  const hashes = { in: await snapshotsWith(course, lab) };
  if (hashes.in.length === 0) return [];
  const rows = await (await database()).assignment.findMany({
    where: { OR: [{ snapshot: hashes }, { attempts: { some: { submittedAt: null, shownSnapshot: hashes } } }] },
    include: WITH_SECTIONS,
  });
  const assignments = rows.map(toAssignment);
  const closed = await closedForAll(assignments, now);
  return assignments.filter(({ id, rules }) => !isReleasedToAll(rules.release[RELEASED_WITH[secret]], closed.has(id)));
}

/** Staff are exempt, unless they are students of a class that has the lab to do. `except` is an assignment to ignore. */
export async function isWithheld(
  course: string,
  lab: string,
  viewer: { id: string } | null,
  secret: Secret = 'solution',
  except?: string,
): Promise<boolean> {
  const classIds = (await withholding(course, lab, secret)).flatMap(({ id, classId }) =>
    id === except ? [] : classId,
  );
  if (classIds.length === 0) return false;
  if (!viewer) return true;
  const exempt = await (await database()).user.count({
    where: {
      id: viewer.id,
      OR: [{ role: { not: 'student' } }, { staffOf: { some: {} } }],
      seats: { none: { classId: { in: classIds }, removedAt: null } },
    },
  });
  return exempt === 0;
}

export async function refuseIfWithheld(course: string, lab: string, viewer: { id: string } | null, except?: string) {
  if (await isWithheld(course, lab, viewer, 'solution', except)) throw new Refusal(403, SOLUTION_WITHHELD);
}

/** The open assignments of this student that are the lab or its lesson, and so will not see what they do in practice. */
export async function assignedTo(viewer: { id: string }, course: string, lab: string, now = new Date()) {
  const snapshot = { in: await snapshotsWith(course, lab) };
  if (snapshot.in.length === 0) return [];
  const seat = { userId: viewer.id, removedAt: null };
  const rows = await (await database()).assignment.findMany({
    where: { snapshot, class: { seats: { some: seat } } },
    include: { ...WITH_SECTIONS, extensions: { where: { seat } }, class: { select: { seats: { where: seat } } } },
  });
  return rows.flatMap((row) => {
    const [assignment, student] = [toAssignment(row), row.class.seats[0]];
    // What a quiz holds is not told before it starts.
    if (!student || assignment.source.kind === 'quiz') return [];
    return phaseOf(termsFor(assignment, student, row.extensions[0]), now) === 'open'
      ? { id: row.id, title: row.title }
      : [];
  });
}
