import { database } from '../../db/database.ts';
import { ENROLLED, IN_USE } from '../classes/access.ts';
import { countsOnLessonPage, toAssignment, WITH_SECTIONS } from './schedule.ts';
import { loadSnapshot } from './snapshots.ts';
import { phaseOf, termsFor } from './terms.ts';

/** The open assignments of this student that are the lab or its lesson, and whether a pass in the lesson counts for each. */
export async function assignedTo(viewer: { id: string }, course: string, lab: string, now = new Date()) {
  const db = await database();
  const seats = await db.seat.findMany({ where: { userId: viewer.id, ...ENROLLED } });
  if (seats.length === 0) return [];
  const rows = await db.assignment.findMany({
    where: { classId: { in: seats.map(({ classId }) => classId) }, ...IN_USE },
    include: {
      ...WITH_SECTIONS,
      class: { select: { course: true } },
      extensions: { where: { seatId: { in: seats.map(({ id }) => id) } } },
    },
  });
  const found = rows.map(async (row) => {
    const { class: itsClass, ...own } = row;
    const [assignment, student] = [toAssignment(own), seats.find(({ classId }) => classId === row.classId)];
    // What a quiz holds is not told before it starts.
    if (!student || assignment.source.kind === 'quiz') return [];
    const extension = row.extensions.find(({ seatId }) => seatId === student.id);
    if (phaseOf(termsFor(assignment, student, extension), now) !== 'open') return [];
    const snapshot = await loadSnapshot(row.snapshot);
    return [snapshot.course, itsClass.course].includes(course) && Object.hasOwn(snapshot.labs, lab)
      ? { id: row.id, title: row.title, counts: countsOnLessonPage(assignment) }
      : [];
  });
  return (await Promise.all(found)).flat();
}
