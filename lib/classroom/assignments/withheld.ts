// A practice lab is public, until an assignment holds it. Then its secrets wait for that assignment's release.
import { database } from '../../db/database.ts';
import { Refusal } from '../refusal.ts';
import { closedForAll, isReleasedToAll } from './release.ts';
import { type Assignment, toAssignment, WITH_SECTIONS } from './schedule.ts';
import { labTag } from './snapshots.ts';

const RELEASED_WITH = { solution: 'solutions', 'hidden goals': 'answers' } as const;

export type Secret = keyof typeof RELEASED_WITH;

const SOLUTION_WITHHELD =
  'This lab is set as graded work in a class on this site, so its solution is hidden from everyone until that work is released. Run still checks your code.';

/** The assignments, in any class, that hold the lab and have not released this secret of it. */
export async function withholding(
  course: string,
  lab: string,
  secret: Secret,
  now = new Date(),
): Promise<Assignment[]> {
  const db = await database();
  const snapshots = await db.snapshot.findMany({
    where: { labs: { contains: labTag(course, lab) } },
    select: { hash: true },
  });
  if (snapshots.length === 0) return [];
  const hashes = { in: snapshots.map(({ hash }) => hash) };
  const rows = await db.assignment.findMany({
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
