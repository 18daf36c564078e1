// The one place that decides who may see a key, a solution, a hidden goal or a self-check's verdict.
// docs/reference/release.md has the same rules in words.
import { database } from '../../db/database.ts';
import type { Prisma } from '../../db/generated/client.ts';
import type { Question } from '../../quiz/schema.ts';
import { Refusal } from '../../words/refusal.ts';
import { type Assignment, countsOnLessonPage, toAssignment, WITH_SECTIONS } from '../assignments/schedule.ts';
import type { Snapshot } from '../assignments/snapshots.ts';
import { termsFor } from '../assignments/terms.ts';
import { isOverdue, isRunning } from '../attempts/states.ts';
import { ENROLLED, IN_USE } from '../classes/access.ts';
import {
  contentsOf,
  type Fingerprints,
  fingerprintsIn,
  hasAny,
  questionFingerprints,
  snapshotsWithLab,
} from './fingerprints.ts';
import { classStates, openToSomeone, type Released, releasedTo } from './release.ts';

/** Null is a guest. */
type Asker = { id: string } | null;

/** What must not be shown of one question or lab. Hidden goals go with `answers`. */
export type Held = Omit<Released, 'scores'>;

const NOTHING_HELD: Held = { answers: false, solutions: false };
const RUNNING = { state: 'running' } as const;

const heldBy = (holds: Held[]): Held => ({
  answers: holds.some(({ answers }) => answers),
  solutions: holds.some(({ solutions }) => solutions),
});

/** Where a pass on the lesson's own page is the grade, that page has to try the hidden goals. */
const unreleased = (assignment: Assignment, released: Held): Held => ({
  answers: !released.answers && !countsOnLessonPage(assignment),
  solutions: !released.solutions,
});

/** Students are governed by their own classes, even if they are staff elsewhere. */
async function groupOf(asker: Asker): Promise<{ is: 'student'; id: string } | { is: 'staff' | 'outsider' }> {
  if (!asker) return { is: 'outsider' };
  const [{ id }, { seat, user }] = [asker, await database()];
  if (await seat.count({ where: { userId: id, ...ENROLLED } })) return { is: 'student', id };
  const isStaff = await user.count({ where: { id, OR: [{ role: { not: 'student' } }, { staffOf: { some: {} } }] } });
  return { is: isStaff ? 'staff' : 'outsider' };
}

/** The assignments of this account's own classes that have any of `items`, with what each has yet to release to it. */
async function ownHolds(userId: string, items: Fingerprints[], now: Date, except?: string) {
  const db = await database();
  const seat = { userId, ...ENROLLED };
  const seats = await db.seat.findMany({ where: seat });
  const own = { seatId: { in: seats.map(({ id }) => id) } };
  const rows = await db.assignment.findMany({
    where: { classId: { in: seats.map(({ classId }) => classId) }, id: { not: except }, ...IN_USE },
    include: { ...WITH_SECTIONS, extensions: { where: own }, attempts: { where: own } },
  });
  const candidates = rows.map(async (row) => {
    const assignment = toAssignment(row);
    const running = row.attempts.filter(isRunning).map(({ shownSnapshot }) => shownSnapshot);
    const versions = await Promise.all([row.snapshot, ...running].map(contentsOf));
    // A lesson's questions are its self-check, which shows their answers anyway.
    const has = (item: Fingerprints) =>
      versions.some(
        ({ labs, questions }) => hasAny(labs, item) || (assignment.source.kind === 'quiz' && hasAny(questions, item)),
      );
    return items.some(has) ? [{ row, assignment, has }] : [];
  });
  const holders = (await Promise.all(candidates)).flat();
  const stateOf = await classStates(
    holders.map(({ assignment }) => assignment),
    now,
  );
  return holders.flatMap(({ row: { attempts, extensions }, assignment, has }) =>
    seats
      .filter(({ classId }) => classId === assignment.classId)
      .map((student) => {
        const terms = termsFor(assignment, student, extensions[0]);
        const released = releasedTo(assignment, { terms, attempts }, stateOf(assignment), now);
        const countsPractice = (doneAt: Date) =>
          countsOnLessonPage(assignment) && !isOverdue({ endsAt: terms.closesAt }, doneAt);
        return { has, countsPractice, ...unreleased(assignment, released) };
      }),
  );
}

async function heldInOwnClasses(userId: string, items: Fingerprints[], now: Date, except?: string): Promise<Held[]> {
  const holds = await ownHolds(userId, items, now, except);
  return items.map((item) => heldBy(holds.filter(({ has }) => has(item))));
}

/** By question id: what the account's other assignments hold of one version of this one. */
export async function heldElsewhere(userId: string, assignmentId: string, snapshot: Snapshot, now = new Date()) {
  const { questions } = snapshot.quiz;
  const items = questions.map((question) => fingerprintsIn(snapshot, question));
  const held = await heldInOwnClasses(userId, items, now, assignmentId);
  return new Map(questions.map(({ id }, index) => [id, held[index] ?? NOTHING_HELD]));
}

/** Whether a member of staff is, in another class, a student who must not yet see some key of this assignment. */
export async function holdsKeysFrom(userId: string, { id, snapshot }: { id: string; snapshot: string }) {
  if ((await groupOf({ id: userId })).is !== 'student') return false;
  const used = await (await database()).attempt.groupBy({ by: ['gradedSnapshot'], where: { assignmentId: id } });
  const versions = await Promise.all([snapshot, ...used.map((row) => row.gradedSnapshot)].map(contentsOf));
  const everything = versions.flatMap(({ labs, questions }) => [...labs, ...questions]);
  return heldBy(await heldInOwnClasses(userId, [everything], new Date())).answers;
}

/** For a colleague's bank: which of its questions this account, as a student elsewhere, must not see yet. */
export async function heldOfQuestions(userId: string, questions: Question[]): Promise<boolean[]> {
  if ((await groupOf({ id: userId })).is !== 'student') return questions.map(() => false);
  const held = await heldInOwnClasses(userId, questions.map(questionFingerprints), new Date());
  return held.map(({ answers, solutions }, index) => answers || (solutions && questions[index]?.type === 'open'));
}

/** For a request of staff whose reply, or whose effect on scores, would give those keys away. */
export async function refuseHeldKeys(userId: string, assignment: { id: string; snapshot: string }): Promise<void> {
  if (!(await holdsKeysFrom(userId, assignment))) return;
  throw new Refusal(
    403,
    'You are a student in another class, whose graded work has some of the same questions. Try again when its answers are released to you.',
  );
}

/** What the assignments that are open on the whole site hold of a lab, from those who are in no class. */
async function heldFromOutsiders(lab: Fingerprints, now: Date): Promise<Held> {
  const db = await database();
  const [assigned, shown] = await Promise.all([
    db.assignment.groupBy({ by: ['snapshot'], where: IN_USE }),
    db.attempt.groupBy({ by: ['shownSnapshot'], where: { ...RUNNING, seat: ENROLLED } }),
  ]);
  const used = new Set([...assigned.map((row) => row.snapshot), ...shown.map((row) => row.shownSnapshot)]);
  const versions = { in: await snapshotsWithLab([...used], lab) };
  if (versions.in.length === 0) return NOTHING_HELD;
  const sat = await db.attempt.groupBy({ by: ['assignmentId'], where: { ...RUNNING, shownSnapshot: versions } });
  const rows = await db.assignment.findMany({
    where: { ...IN_USE, OR: [{ snapshot: versions }, { id: { in: sat.map((row) => row.assignmentId) } }] },
    include: WITH_SECTIONS,
  });
  const open = await openToSomeone(rows.map(toAssignment), now);
  return heldBy(
    open.map((assignment) => {
      const { answers, solutions } = assignment.rules.release;
      return unreleased(assignment, { answers: answers === 'released', solutions: solutions === 'released' });
    }),
  );
}

/** For a lab outside any attempt: in its lesson, or in the bank. */
export async function heldOfLab(asker: Asker, lab: Fingerprints, now = new Date()): Promise<Held> {
  const group = await groupOf(asker);
  if (group.is === 'student') return heldBy(await heldInOwnClasses(group.id, [lab], now));
  return group.is === 'staff' ? NOTHING_HELD : heldFromOutsiders(lab, now);
}

/** For the studio. Its authors are named by the administrator, so none is a student's second account. */
export async function heldFromAuthor(userId: string, lab: Fingerprints): Promise<Held> {
  return heldBy(await heldInOwnClasses(userId, [lab], new Date()));
}

/**
 * What practice that was done at some time tells of a lab's hidden goals. While other work holds them, it would be a
 * free way to try them. But where a pass earns an assigned lesson's points it has to meet them all, and the
 * student has to know whether it did.
 */
export async function hiddenGoalsInPractice(asker: Asker, lab: Fingerprints, now = new Date()) {
  const isHeld = (await heldOfLab(asker, lab, now)).answers;
  const holds = isHeld && asker ? await ownHolds(asker.id, [lab], now) : [];
  return (doneAt: Date) => {
    if (!isHeld) return 'shown';
    return holds.some(({ countsPractice }) => countsPractice(doneAt)) ? 'unnamed' : 'left out';
  };
}

export async function refuseHeldSolution(asker: Asker, lab: Fingerprints): Promise<void> {
  if (!(await heldOfLab(asker, lab)).solutions) return;
  const why =
    (await groupOf(asker)).is === 'student'
      ? 'in your class, so its solution is hidden until that work’s solutions are released'
      : 'in a class on this site, so its solution is hidden while that work is open';
  throw new Refusal(403, `This lab is set as graded work ${why}. Run still checks your code.`);
}

/**
 * Tells which self-check questions give no verdict now. Their answers are public at any other time, so they are held
 * only while a quiz that has them is being sat.
 */
export async function heldSelfChecks(asker: Asker): Promise<(question: Fingerprints) => boolean> {
  const group = await groupOf(asker);
  if (group.is === 'staff') return () => false;
  // An attempt with no end could keep a self-check from every guest for ever.
  const whose: Prisma.AttemptWhereInput =
    group.is === 'student' ? { seat: { userId: group.id, ...ENROLLED } } : { seat: ENROLLED, endsAt: { not: null } };
  const db = await database();
  const sat = await db.attempt.groupBy({
    by: ['assignmentId', 'shownSnapshot'],
    where: { ...RUNNING, ...whose, assignment: IN_USE },
  });
  if (sat.length === 0) return () => false;
  const where = { id: { in: sat.map((row) => row.assignmentId) } };
  const assignments = (await db.assignment.findMany({ where, include: WITH_SECTIONS })).map(toAssignment);
  const quizzes = new Set(assignments.flatMap(({ id, source }) => (source.kind === 'quiz' ? id : [])));
  const papers = await Promise.all(
    sat.flatMap(({ assignmentId, shownSnapshot }) => (quizzes.has(assignmentId) ? contentsOf(shownSnapshot) : [])),
  );
  return (question) => papers.some(({ questions }) => hasAny(questions, question));
}
