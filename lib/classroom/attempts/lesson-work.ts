// An assigned lesson counts where it is done: what a student does on its own page is copied into an `inLesson` attempt.
// There it belongs to the seat, and is marked, regraded and analysed like any other work. Copying again adds only what is new.

import { database } from '../../db/database.ts';
import type { Prisma } from '../../db/generated/client.ts';
import { inBatches } from '../../hosts/node/give-way.ts';
import { hash } from '../../quiz/hash.ts';
import { drawPaper } from '../../quiz/paper.ts';
import { type Assignment, countsOnLessonPage, toAssignment, WITH_SECTIONS } from '../assignments/schedule.ts';
import { hashOf, loadSnapshot, type Snapshot } from '../assignments/snapshots.ts';
import { noLaterThan, type Student, type Terms, termsFor } from '../assignments/terms.ts';
import { IN_USE } from '../classes/access.ts';
import { gradeAgainInFull, isPublicOnly } from '../grading/public-only.ts';
import { isDuplicate, Overtaken, type Transaction } from '../transaction.ts';
import { latenessOf } from './counting.ts';
import { type LessonItem, lessonItems } from './lesson-items.ts';
import { rescore } from './rescore.ts';
import { type AttemptWork, scoreAttempt } from './score.ts';
import { addInLesson, isOverdue, startInLesson } from './states.ts';
import { loadWork } from './work.ts';

const SEATS_AT_ONCE = 25;

type Holder = Student & { id: string; userId: string | null };

/** Known before the attempt exists, since it draws the paper that the student's practice is held against. */
export const inLessonSeed = (assignmentId: string, seatId: string) => hash(assignmentId + seatId) % 2 ** 31;

/**
 * The items to add, in the order in which they were done. The work is as late as its last item, so late ones are
 * left out if the penalty would take more than they bring.
 */
function worthAdding(
  { rules }: Assignment,
  { dueAt, closesAt }: Terms,
  snapshot: Snapshot,
  work: AttemptWork & { receivedAt: Date | null },
  items: LessonItem[],
) {
  const outcomes = Array.from({ length: items.length + 1 }, (_, count) => {
    const added = items.slice(0, count);
    const answers = new Map([...work.answers, ...added.map(({ question, answer }) => [question, answer] as const)]);
    const { points, maxPoints } = scoreAttempt({ ...work, answers }, snapshot);
    const last = added.at(-1)?.doneAt;
    const doneAt = new Date(Math.max(+(work.receivedAt ?? 0), last ? +noLaterThan(closesAt, last) : 0));
    return { added, doneAt, points, maxPoints, net: (points ?? 0) * (1 - latenessOf(rules, dueAt, doneAt).penalty) };
  });
  return outcomes.reduce((best, next) => (next.net >= best.net - 1e-9 ? next : best));
}

/** What there is to copy for these seats. Passes that have yet to meet their hidden goals are sent for grading. */
export async function planLessonWork(assignment: Assignment, seats: Holder[]) {
  const where = { assignmentId: assignment.id, seatId: { in: seats.map(({ id }) => id) } };
  const [copied, extensions] = await Promise.all([
    loadWork({ ...where, state: 'inLesson' }),
    (await database()).extension.findMany({ where }),
  ]);
  const hashes = new Set([assignment.snapshot, ...copied.map(({ gradedSnapshot }) => gradedSnapshot)]);
  const userIds = seats.flatMap(({ userId }) => userId ?? []);
  const itemOf = await lessonItems(assignment, await Promise.all([...hashes].map(loadSnapshot)), userIds);
  const plans = seats.map(async (seat) => {
    const isTheirs = ({ seatId }: { seatId: string }) => seatId === seat.id;
    const [before, terms] = [copied.find(isTheirs), termsFor(assignment, seat, extensions.find(isTheirs))];
    const seed = inLessonSeed(assignment.id, seat.id);
    const work = before ?? {
      seed,
      state: 'inLesson',
      answers: new Map(),
      marks: new Map(),
      labGradings: [],
      receivedAt: null,
    };
    const snapshot = await loadSnapshot(before?.gradedSnapshot ?? assignment.snapshot);
    const inTime = drawPaper(snapshot.quiz, work.seed)
      .flatMap((question) => (seat.userId && !work.answers.has(question.id) && itemOf(seat.userId, question)) || [])
      .filter(({ doneAt }) => !isOverdue({ endsAt: terms.closesAt }, doneAt))
      .sort((a, b) => +a.doneAt - +b.doneAt);
    const items = inTime.filter(({ pass }) => !pass || !isPublicOnly(pass));
    await gradeAgainInFull(inTime.flatMap(({ pass }) => (pass && isPublicOnly(pass) ? pass.id : [])));
    if (items.length === 0) return [];
    const outcome = worthAdding(assignment, terms, snapshot, work, items);
    return outcome.added.length > 0
      ? { ...outcome, assignment, seatId: seat.id, seed, before, course: snapshot.course }
      : [];
  });
  return (await Promise.all(plans)).flat();
}

export type LessonPlan = Awaited<ReturnType<typeof planLessonWork>>[number];

async function attemptFor(tx: Transaction, { assignment, seatId, seed, before, added, doneAt, maxPoints }: LessonPlan) {
  const { id, snapshot } = assignment;
  // A regrade takes the assignment's row too, so it either finds a new attempt or is found by it.
  const { count } = await (before
    ? addInLesson(tx, before, doneAt)
    : tx.assignment.updateMany({ where: { id, snapshot }, data: { snapshot } }));
  if (count === 0) throw new Overtaken();
  const content = { shownSnapshot: snapshot, gradedSnapshot: snapshot, seed, maxPoints };
  const startedAt = added[0]?.doneAt ?? doneAt;
  return before ?? startInLesson(tx, { assignmentId: id, seatId, ...content, startedAt }, doneAt);
}

/** Resolves to the attempt's id. Call `rescore` after the transaction. */
export async function copyLessonWork(tx: Transaction, plan: LessonPlan): Promise<string> {
  const { id: attemptId } = await attemptFor(tx, plan);
  const answers = plan.added.map(({ question, answer, doneAt }) => {
    return { attemptId, question, answer: JSON.stringify(answer), revision: 1, receivedAt: doneAt };
  });
  const passes = plan.added.flatMap(({ question, answer, pass }) => {
    const id = hashOf(`${attemptId} ${question}`);
    const own = { id, requestId: id, userId: null, attemptId, question, files: JSON.stringify(answer) };
    return pass ? { ...pass, ...own, course: plan.course, status: 'graded' as const, passed: true } : [];
  });
  await tx.attemptAnswer.createMany({ data: answers });
  if (passes.length > 0) await tx.submission.createMany({ data: passes });
  return attemptId;
}

async function recordFor(assignment: Assignment, seats: Holder[]): Promise<[]> {
  const db = await database();
  const plans = await planLessonWork(assignment, seats);
  if (plans.length === 0) return [];
  const ids: string[] = [];
  try {
    await db.$transaction(async (tx) => {
      for (const plan of plans) ids.push(await copyLessonWork(tx, plan));
    });
  } catch (error) {
    if (!(error instanceof Overtaken || isDuplicate(error))) throw error;
    const row = await db.assignment.findUnique({ where: { id: assignment.id }, include: WITH_SECTIONS });
    return row ? recordFor(toAssignment(row), seats) : [];
  }
  await rescore(ids);
  return [];
}

/** An assignment, a seat, or both. `seat` names several seats. */
export interface Whose {
  assignmentId?: string;
  seatId?: string;
  seat?: Prisma.SeatWhereInput;
}

/** Call it after anything that could make more of it count. `isWanted` leaves out the lessons that cannot be affected. */
export async function recordLessonWork(
  { assignmentId, seatId, seat }: Whose,
  isWanted: (assignment: Assignment) => boolean | Promise<boolean> = () => true,
): Promise<void> {
  const db = await database();
  const held = { AND: [{ id: seatId }, seat ?? {}], removedAt: null, userId: { not: null } };
  const rows = await db.assignment.findMany({
    where: { id: assignmentId, source: { contains: '"lesson"' }, AND: [IN_USE, { class: { seats: { some: held } } }] },
    include: WITH_SECTIONS,
  });
  for (const assignment of rows.map(toAssignment).filter(countsOnLessonPage)) {
    if (!(await isWanted(assignment))) continue;
    const select = { id: true, userId: true, section: true, extraTime: true };
    const seats = await db.seat.findMany({ where: { ...held, classId: assignment.classId }, select });
    await inBatches(seats, SEATS_AT_ONCE, (batch) => recordFor(assignment, batch));
  }
}

/** After an account has passed a lab, or answered a self-check, on a lesson's own page. */
export const recordPractice = (userId: string, course: string, done: { lab: string } | { question: string }) =>
  recordLessonWork({ seat: { userId } }, async (assignment) => {
    const snapshot = await loadSnapshot(assignment.snapshot);
    const holds =
      'lab' in done
        ? Object.hasOwn(snapshot.labs, done.lab)
        : snapshot.quiz.questions.some(({ id }) => id === done.question);
    const where = { id: assignment.classId, course };
    return holds && (snapshot.course === course || (await (await database()).class.count({ where })) > 0);
  });
