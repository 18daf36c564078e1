// The administrator gives a leaver's classes and courses to someone else.
import { z } from 'zod';
import { database } from '../../db/database.ts';
import { counted } from '../../words/counted.ts';
import { Refusal } from '../../words/refusal.ts';
import { accountWithId, accountWithLogin, described, login } from '../accounts/accounts.ts';
import { endLinksFrom } from '../accounts/links.ts';
import { sourceSchema } from '../assignments/source-schema.ts';
import { copyQuestions, copyQuiz, keepSharedQuestions } from '../bank/copying.ts';
import { audit } from '../classes/audit.ts';
import { lockClass } from '../classes/classes.ts';
import { editableCourses } from '../courses/access.ts';
import type { Viewer } from '../records.ts';
import { parseStored } from '../stored.ts';
import { type Transaction, WHOLE_CLASS } from '../transaction.ts';
import { insertStaff } from './staff.ts';

const ids = z.array(z.string().max(100)).max(1000).default([]);

export const handOverSchema = z.object({
  to: login,
  classes: ids,
  courses: ids,
  wholeBank: z.boolean().default(false),
});

type User = Awaited<ReturnType<typeof accountWithId>>;

interface Parties {
  viewer: Viewer;
  leaver: User;
  successor: User;
}

/** What an account has that could be handed over. `isAlone` says that nobody else who can sign in has it too. */
export async function holdingsOf(administrator: Viewer, userId: string) {
  const [db, known] = [await database(), await editableCourses(administrator)];
  const titleOf = (course: string) => known.find(({ id }) => id === course)?.title ?? course;
  const others = { userId: { not: userId }, user: { disabledAt: null } };
  const classes = await db.class.findMany({
    where: { staff: { some: { userId, role: 'instructor' } } },
    select: { id: true, title: true, archivedAt: true, staff: { where: { ...others, role: 'instructor' } } },
    orderBy: { id: 'desc' },
  });
  const courses = (await db.courseAuthor.findMany({ where: { userId } })).map(({ course }) => course);
  const coAuthors = await db.courseAuthor.findMany({ where: { ...others, course: { in: courses } } });
  return {
    classes: classes.map(({ staff, ...rest }) => ({ ...rest, isAlone: staff.length === 0 })),
    courses: courses.map((id) => ({ id, title: titleOf(id), isAlone: !coAuthors.some(({ course }) => course === id) })),
    questions: await db.bankQuestion.count({ where: { ownerId: userId } }),
    quizzes: await db.bankQuiz.count({ where: { ownerId: userId } }),
  };
}

export type Holdings = Awaited<ReturnType<typeof holdingsOf>>;

/** Two entries, as each may name only one account. */
const entries = ({ leaver, successor }: Parties, action: string, what: string) => [
  { action, summary: `Handed over ${what} from ${described(leaver)}.`, subjectId: leaver.id },
  { action, summary: `Gave ${what} to ${described(successor)}.`, subjectId: successor.id },
];

const stale = ({ name }: User) =>
  new Refusal(409, `${name} no longer has all of these, so nothing was changed. Reload the page.`);

/** So that the class's staff can go on editing and regrading its quizzes, even when the leaver is erased. */
async function passQuizzes(tx: Transaction, { leaver, successor }: Parties, classId: string): Promise<void> {
  for (const { id, source: stored } of await tx.assignment.findMany({ where: { classId } })) {
    const source = parseStored(sourceSchema, stored);
    if (source.kind !== 'quiz' || source.from !== 'bank') continue;
    const quiz = await tx.bankQuiz.findFirst({ where: { id: source.id, ownerId: leaver.id } });
    if (!quiz) continue;
    const copy = await copyQuiz(tx, quiz, successor.id);
    await tx.assignment.update({ where: { id }, data: { source: JSON.stringify({ ...source, id: copy }) } });
  }
  if (!(await tx.bankShare.count({ where: { classId, ownerId: leaver.id } }))) return;
  const owner = { id: { not: leaver.id }, staffOf: { some: { classId } } };
  for (const quiz of await tx.bankQuiz.findMany({ where: { owner, plan: { contains: leaver.id } } })) {
    await keepSharedQuestions(tx, quiz, leaver.id);
  }
}

async function passClass(tx: Transaction, parties: Parties, classId: string): Promise<void> {
  const { viewer, leaver, successor } = parties;
  const post = { classId, userId: leaver.id, role: 'instructor' as const };
  if (!(await tx.staff.count({ where: post }))) throw stale(leaver);
  await lockClass(tx, classId);
  await passQuizzes(tx, parties, classId);
  const promoted = await tx.staff.updateMany({
    where: { classId, userId: successor.id },
    data: { role: 'instructor' },
  });
  if (promoted.count === 0) await insertStaff(tx, classId, successor, 'instructor');
  await tx.staff.deleteMany({ where: post });
  await endLinksFrom(tx, post);
  await audit(tx, { viewer, class: { id: classId } }, entries(parties, 'staff.hand-over', 'this class'));
}

async function passCourses(tx: Transaction, { viewer, leaver, successor }: Parties, courses: string[]): Promise<void> {
  for (const course of courses) {
    if ((await tx.courseAuthor.deleteMany({ where: { course, userId: leaver.id } })).count === 0) throw stale(leaver);
    const create = { course, userId: successor.id };
    await tx.courseAuthor.upsert({ where: { userId_course: create }, create, update: {} });
  }
  if (courses.length === 0 || successor.isAuthor) return;
  await tx.user.update({ where: { id: successor.id }, data: { isAuthor: true } });
  const summary = `${described(successor)} is now an author.`;
  await audit(tx, { viewer }, { action: 'account.powers', summary, subjectId: successor.id });
}

async function passBank(tx: Transaction, { leaver, successor }: Parties): Promise<void> {
  const newIds = await copyQuestions(tx, leaver.id, successor.id);
  for (const quiz of await tx.bankQuiz.findMany({ where: { ownerId: leaver.id } })) {
    await copyQuiz(tx, quiz, successor.id, newIds);
  }
}

/** All or nothing. Banks are copied and not moved, as the leaver's other classes may go to someone else. */
export async function handOver(viewer: Viewer, leaverId: string, wanted: z.infer<typeof handOverSchema>) {
  const { to, classes, courses, wholeBank } = wanted;
  const [leaver, successor] = [await accountWithId(leaverId), await accountWithLogin(to)];
  const what = new Intl.ListFormat('en-GB').format([
    ...(classes.length > 0 ? [counted(classes.length, 'class', 'classes')] : []),
    ...(courses.length > 0 ? [counted(courses.length, 'course')] : []),
    ...(wholeBank ? ['a question bank'] : []),
  ]);
  if (!what) throw new Refusal(400, 'Tick something to hand over.');
  if (successor.id === leaver.id) throw new Refusal(409, 'That is their own login name. Give someone else’s.');
  if (successor.disabledAt) throw new Refusal(409, `The account of ${successor.name} is disabled.`);
  if (successor.role === 'student' && (classes.length > 0 || wholeBank)) {
    throw new Refusal(409, `${successor.name} is not an instructor. Make them one first, under Administration.`);
  }
  const parties = { viewer, leaver, successor };
  await (await database()).$transaction(async (tx) => {
    for (const classId of classes) await passClass(tx, parties, classId);
    await passCourses(tx, parties, courses);
    if (wholeBank) await passBank(tx, parties);
    await audit(tx, { viewer }, entries(parties, 'account.hand-over', what));
  }, WHOLE_CLASS);
  return { summary: `Handed ${what} over to ${described(successor)}.` };
}
