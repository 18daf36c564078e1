// What people may download about themselves: nothing that the site would not show them now. The administrator's export has the rest.
import { database } from '../../db/database.ts';
import type { Prisma } from '../../db/generated/client.ts';
import { giveWay } from '../../hosts/node/give-way.ts';
import { countGuess } from '../accounts/guesses.ts';
import { canTeach } from '../accounts/roles.ts';
import { assignmentsOf } from '../assignments/schedule.ts';
import type { Seat } from '../classes/access.ts';
import { editableCourses } from '../courses/access.ts';
import { overviewsFor } from '../gradebook/overview.ts';
import { reviewOf } from '../gradebook/review.ts';
import type { Viewer } from '../records.ts';
import { answersSchema } from '../self-study/results.ts';
import { parseStored } from '../stored.ts';
import type { Transaction } from '../transaction.ts';
import { PERSONAL_ROWS } from './tables.ts';

const MAX_EXPORTS_A_MINUTE = 3;

const LEFT_OUT =
  'Scores, comments and answers to assigned work are here only as far as your class shows them to you now. The administrator of this site can export the rest.';

/** These hold no key, no score and nobody else's data. A table that is not named here or below stays out. */
const WHOLE: Prisma.ModelName[] = [
  ...(['User', 'Session', 'Account', 'LessonProgress', 'PracticeAnswer', 'Draft', 'CourseAuthor'] as const),
  ...(['Staff', 'JoinRequest', 'Seat', 'Extension', 'LabActivity', 'LabComment'] as const),
];
const BANK: Prisma.ModelName[] = ['BankQuestion', 'BankQuiz', 'BankImage'];

/** Without verdicts, from which the key of a question that an exam now holds could be worked out. */
async function inPart(db: Transaction, viewer: Viewer) {
  const where = { userId: viewer.id };
  const tests = await db.moduleTest.findMany({ where });
  const editable = (await editableCourses(viewer)).map(({ id }) => id);
  const about = { OR: [{ actorId: viewer.id }, { subjectId: viewer.id }] };
  const source = { course: true, lab: true, language: true, files: true, receivedAt: true, passed: true };
  return {
    ModuleTest: tests.map(({ course, module, passed, judgedAt, answers }) => ({
      ...{ course, module, passed, judgedAt },
      answers: parseStored(answersSchema, answers).map(({ path, answer }) => ({ path, answer })),
    })),
    ReviewAnswer: await db.reviewAnswer.findMany({ where, select: { course: true, answeredAt: true } }),
    Submission: await db.submission.findMany({ where: { ...where, attemptId: null }, select: source }),
    LabRun: await db.labRun.findMany({ where: { activity: { ...where, assignmentId: null } } }),
    StudioDraft: await db.studioDraft.findMany({ where: { ...where, course: { in: editable } } }),
    LtiMember: await db.ltiMember.findMany({
      where: { OR: [where, { seat: where }] },
      select: { subject: true, name: true },
    }),
    AuditEntry: await db.auditEntry.findMany({ where: about, select: { at: true, action: true } }),
  };
}

/** Through the same functions as the student's own pages, so the rules of release apply. */
async function assignedWork(seat: Seat & { class: { title: string; archivedAt: Date | null } }) {
  const assignments = await assignmentsOf(seat.classId);
  const canReview = !seat.removedAt && !seat.class.archivedAt;
  const work = [];
  for (const [index, overview] of (await overviewsFor(seat, assignments)).entries()) {
    const { title, standing, comment } = overview;
    const attempts = [];
    for (const { id, number, startedAt, submittedAt, score } of overview.attempts) {
      await giveWay();
      const assignment = canReview && submittedAt && assignments[index];
      const items = assignment ? await reviewOf(assignment, overview, id) : [];
      const review = items.map(({ lab, ...item }) => ({ ...item, files: lab?.submission?.files }));
      attempts.push({ number, startedAt, submittedAt, score, review });
    }
    // Someone who has left the class learns nothing of what it has been set since.
    if (!seat.removedAt || attempts.length > 0) work.push({ title, standing, comment, attempts });
  }
  return { class: seat.class.title, assignments: work };
}

export async function exportOwnData(viewer: Viewer) {
  await countGuess(`export:${viewer.id}`, MAX_EXPORTS_A_MINUTE, 'You have just downloaded your data. Wait a minute.');
  const db = await database();
  const seats = await db.seat.findMany({ where: { userId: viewer.id }, include: { class: true } });
  const own = { userIds: [viewer.id], logins: [viewer.login], seatIds: seats.map(({ id }) => id) };
  const tables: Record<string, object[] | undefined> = {};
  for (const name of canTeach(viewer) ? [...WHOLE, ...BANK] : WHOLE)
    tables[name] = await PERSONAL_ROWS[name]?.(db, own);
  const classes = [];
  for (const seat of seats) classes.push(await assignedWork(seat));
  return { exportedAt: new Date(), note: LEFT_OUT, classes, tables: { ...tables, ...(await inPart(db, viewer)) } };
}
