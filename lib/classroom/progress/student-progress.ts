// The two steps down from a class's progress: one student, and one of their labs.
import type { Course } from '../../content/course.ts';
import { found } from '../../words/refusal.ts';
import { type StaffAccess, seatIn } from '../classes/access.ts';
import { addComment, commentsWhere, mayRemove } from './comments.ts';
import { latestRunOf } from './latest-run.ts';
import { readEffort, readWork } from './read-work.ts';
import { labState } from './states.ts';
import { stopWording } from './stops.ts';
import { stateOf, syllabusOf } from './syllabus.ts';

/** Only while they are on the roster. */
async function studentIn(staff: StaffAccess, course: Course, seatId: string) {
  const [{ id, name, section, userId, removedAt }, syllabus] = await Promise.all([
    seatIn(staff, seatId),
    syllabusOf(staff, course),
  ]);
  const [row] = removedAt ? [] : await readWork(staff.class.course, [{ id, name, section, userId }]);
  const { student, work } = found(row, 'student');
  const [effortOf, inWords] = await Promise.all([readEffort([student]), stopWording(staff, syllabus)]);
  async function labOf(lab: string) {
    const stuck = work.stuck.get(lab);
    return {
      id: lab,
      title: (await syllabus.unitOfLab(lab)).title,
      state: labState(work, lab),
      ...effortOf(student, [lab]),
      refused: work.refused.filter((each) => each === lab).length,
      stuck: stuck && (await inWords(stuck)),
    };
  }
  return { student, work, syllabus, labOf };
}

export async function studentProgress(staff: StaffAccess, course: Course, seatId: string) {
  const { student, work, syllabus, labOf } = await studentIn(staff, course, seatId);
  const modules = syllabus.modules.map(async ({ title, units }) => {
    const shown = units.map(async (unit) => {
      const state = stateOf(work, unit);
      return { ...unit, state, labs: state === 'not-started' ? [] : await Promise.all(unit.labIds.map(labOf)) };
    });
    return { title, units: await Promise.all(shown) };
  });
  return { student, activeAt: work.activeAt, modules: await Promise.all(modules) };
}

export type StudentProgress = Awaited<ReturnType<typeof studentProgress>>;

export async function studentLab(staff: StaffAccess, course: Course, seatId: string, labId: string) {
  const { student, syllabus, labOf } = await studentIn(staff, course, seatId);
  const lab = await labOf(found(syllabus.hasLab(labId) ? labId : null, 'lab'));
  const comments = await commentsWhere({ seatId, userId: student.userId ?? '', lab: labId });
  return {
    ...{ student, lab },
    run: await latestRunOf(staff, course, student, labId),
    comments: comments.map((comment) => ({ ...comment.shown, isRemovable: mayRemove(staff, comment) })),
  };
}

export type StudentLab = Awaited<ReturnType<typeof studentLab>>;

export async function commentOnLab(
  staff: StaffAccess,
  course: Course,
  at: { seat: string; lab: string },
  sent: Parameters<typeof addComment>[2],
) {
  const { student, lab, run } = await studentLab(staff, course, at.seat, at.lab);
  const subject = { seatId: student.id, userId: student.userId, lab: lab.id, labTitle: lab.title };
  return addComment(staff, { ...subject, assignmentId: run?.assignment?.id ?? null }, sent);
}
