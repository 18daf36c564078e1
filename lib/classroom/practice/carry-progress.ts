// A copy of a course starts with what each student did in the original. The records are copied and not shared, because
// the two courses then change apart, and a pass of one's lab must not count for the other's.

import { randomUUID } from 'node:crypto';
import { dirname } from 'node:path';
import { findWholeCourse, lineageOf, listCourses } from '../../content/catalog.ts';
import type { CourseHead } from '../../content/course.ts';
import { practiceFolders } from '../../content/drills.ts';
import { areAlike } from '../../content/folders.ts';
import { isDrill } from '../../content/labs/lab-files.ts';
import { database } from '../../db/database.ts';
import { inBatches } from '../../hosts/node/give-way.ts';
import { recordLessonWork } from '../attempts/lesson-work.ts';
import { ENROLLED } from '../classes/access.ts';
import { PRIORITY } from '../grading/leases.ts';
import { wakeGrading } from '../grading/wake.ts';
import { questionFingerprints } from '../keys/fingerprints.ts';
import { heldSelfChecks } from '../keys/keys.ts';
import type { CourseCopy } from '../records.ts';
import type { Transaction } from '../transaction.ts';
import { ticksIn } from './lessons.ts';

const ACCOUNTS_AT_ONCE = 10;

interface Carrying {
  userIds: string[];
  from: string;
  to: string;
}

const inBoth = ({ userIds, from, to }: Carrying) => ({ userId: { in: userIds }, course: { in: [from, to] } });

/** Each of the original's rows as the copy would hold it, with the copy's own row of the same key if there is one. */
function paired<Row extends { userId: string | null; course: string }>(
  rows: Row[],
  { from, to }: Carrying,
  keyOf: (row: Row) => unknown[],
) {
  const key = (row: Row) => JSON.stringify([row.userId, keyOf(row)]);
  const there = new Map(rows.filter(({ course }) => course === to).map((row) => [key(row), row]));
  return rows.flatMap((row) => (row.course === from ? { row: { ...row, course: to }, own: there.get(key(row)) } : []));
}

const lacking = <Row>(pairs: { row: Row; own?: Row }[]) => pairs.flatMap(({ row, own }) => (own ? [] : [row]));

async function carryLessons({ lessonProgress }: Transaction, carrying: Carrying) {
  const pairs = paired(await lessonProgress.findMany({ where: inBoth(carrying) }), carrying, (row) => [row.lesson]);
  await lessonProgress.createMany({ data: lacking(pairs) });
  for (const { row, own } of pairs) {
    if (!own) continue;
    const { userId, course, lesson } = own;
    const data = {
      ...own,
      visitedAt: +(row.visitedAt ?? 0) > +(own.visitedAt ?? 0) ? row.visitedAt : own.visitedAt,
      completedAt: own.completedAt ?? row.completedAt,
      ticks: JSON.stringify([...new Set([...ticksIn(own.ticks), ...ticksIn(row.ticks)])]),
    };
    if (JSON.stringify(data) === JSON.stringify(own)) continue;
    await lessonProgress.updateMany({ where: { userId, course, lesson }, data });
  }
}

async function carryAnswers({ practiceAnswer }: Transaction, carrying: Carrying, except: string[] = []) {
  const rows = await practiceAnswer.findMany({ where: { ...inBoth(carrying), question: { notIn: except } } });
  const pairs = paired(rows, carrying, (row) => [row.quiz, row.question, row.receivedAt, row.answer]);
  await practiceAnswer.createMany({ data: lacking(pairs).map((row) => ({ ...row, requestId: randomUUID() })) });
}

async function carrySelfStudy({ moduleTest, reviewAnswer }: Transaction, carrying: Carrying) {
  const where = inBoth(carrying);
  const tests = paired(await moduleTest.findMany({ where }), carrying, (row) => [row.paper]);
  await moduleTest.createMany({ data: lacking(tests) });
  const answers = await reviewAnswer.findMany({ where });
  const pairs = paired(answers, carrying, (row) => [row.quiz, row.question, row.answeredAt]);
  await reviewAnswer.createMany({ data: lacking(pairs) });
}

/** A draft that the student has changed in the copy stays. */
async function carryDrafts({ draft }: Transaction, carrying: Carrying) {
  const rows = await draft.findMany({ where: inBoth(carrying) });
  const pairs = paired(rows, carrying, (row) => [row.lab, row.language]);
  await draft.createMany({ data: lacking(pairs).map((row) => ({ ...row, carriedRevision: row.revision })) });
  for (const { row, own } of pairs) {
    if (!own || own.revision !== own.carriedRevision || own.revision === row.revision) continue;
    const { userId, course, lab, language } = own;
    await draft.updateMany({
      where: { userId, course, lab, language },
      data: { ...row, carriedRevision: row.revision },
    });
  }
}

/** For each lab of the copy, whether the original has another version of it. */
function changedLabs({ from, to }: Pick<Carrying, 'from' | 'to'>): Map<string, boolean> {
  const [originals = [], copies = []] = [from, to]
    .map(findWholeCourse)
    .map((course) => course && practiceFolders(course));
  // Most of a drill is in the files that it shares with the others.
  const wholeOf = (dir: string) => (isDrill(dir) ? dirname(dir) : dir);
  return new Map(
    copies.map(
      ({ id, dir }) =>
        [id, originals.some((lab) => lab.id === id && !areAlike(wholeOf(lab.dir), wholeOf(dir)))] as const,
    ),
  );
}

/** Code for a lab that the copy has changed is graded again, by the copy's. */
async function carrySubmissions({ submission }: Transaction, carrying: Carrying, changed: Map<string, boolean>) {
  const rows = await submission.findMany({ where: { ...inBoth(carrying), lab: { in: [...changed.keys()] } } });
  const ungraded = { status: 'grading', passed: false, grade: null, leases: 0, priority: PRIORITY.carried } as const;
  const data = lacking(paired(rows, carrying, (row) => [row.lab, row.receivedAt, row.seed])).map((row) => ({
    ...{ ...row, id: undefined, requestId: randomUUID() },
    // The lease is on the original's row.
    ...((changed.get(row.lab) || row.status === 'grading') && { ...ungraded, leasedUntil: new Date() }),
  }));
  await submission.createMany({ data });
}

/** It adds only what the copy lacks, so it can be repeated. */
export async function carryProgress(userIds: string[], from: string, to: string): Promise<void> {
  const db = await database();
  const hasCode = await db.submission.count({ where: { userId: { in: userIds }, course: from } });
  const changed = hasCode ? changedLabs({ from, to }) : new Map();
  await inBatches(userIds, ACCOUNTS_AT_ONCE, (batch) =>
    db.$transaction(async (tx) => {
      const carrying = { userIds: batch, from, to };
      await carryLessons(tx, carrying);
      await carryAnswers(tx, carrying);
      await carrySelfStudy(tx, carrying);
      await carryDrafts(tx, carrying);
      await carrySubmissions(tx, carrying, changed);
      return [];
    }),
  );
  wakeGrading();
}

/** The copy would refuse an answer to these, since the count of right answers gives the verdict. */
async function heldQuestions(userId: string, course: string): Promise<string[]> {
  const isHeld = await heldSelfChecks({ id: userId });
  const questions = findWholeCourse(course)?.lessons.flatMap(({ quiz }) => quiz?.value?.questions ?? []) ?? [];
  return questions.filter((question) => isHeld(questionFingerprints(question))).map(({ id }) => id);
}

/**
 * After an account has worked in a course of which one of their classes uses a copy. Search and old links still lead to
 * the original, so what earns a lesson's points goes on being carried. The copy grades it as if it had been sent there.
 */
export async function carryToClasses(userId: string, from: string, kind: 'answers' | 'submissions'): Promise<void> {
  const copies = copiesAmong(listCourses()).flatMap(({ id, originals }) => (originals.includes(from) ? id : []));
  if (copies.length === 0) return;
  const db = await database();
  const where = { course: { in: copies }, seats: { some: { userId, ...ENROLLED } } };
  for (const { course: to } of await db.class.groupBy({ by: ['course'], where })) {
    const carrying = { userIds: [userId], from, to };
    if (kind === 'answers') {
      const held = await heldQuestions(userId, to);
      await db.$transaction((tx) => carryAnswers(tx, carrying, held));
    } else {
      const changed = changedLabs(carrying);
      await db.$transaction((tx) => carrySubmissions(tx, carrying, changed));
      wakeGrading();
    }
    await recordLessonWork({ seat: { userId, class: { course: to } } });
  }
}

async function catchUp(userId: string, courses: CourseHead[], isFinal: boolean): Promise<void> {
  const copies = courses.filter(({ copyOf }) => copyOf).map(({ id }) => id);
  if (copies.length === 0) return;
  const db = await database();
  const done = await db.carriedProgress.findMany({ where: { userId, ...(isFinal && { isFinal }) } });
  for (const course of copies.filter((id) => !done.some((row) => row.course === id))) {
    for (const from of lineageOf(course).slice(1).reverse()) await carryProgress([userId], from, course);
    await recordLessonWork({ seat: { userId, class: { course } } });
    const where = { userId_course: { userId, course } };
    const [create, update] = [{ userId, course, isFinal }, isFinal ? { isFinal } : {}];
    // A page's first requests arrive together, and transactions take turns.
    await db.$transaction((tx) => tx.carriedProgress.upsert({ where, create, update }));
  }
}

/** Before an account's progress is shown: carries it into each copy that they now see for the first time. */
export const meetCourses = (userId: string, courses: CourseHead[]) => catchUp(userId, courses, false);

/** Before an account works in a course: carries what they have done in its original since, for the last time. */
export const beginInCourse = (userId: string, course: CourseHead) => catchUp(userId, [course], true);

/** For the browser, which carries what only it holds. */
export const copiesAmong = (courses: CourseHead[]): CourseCopy[] =>
  courses.flatMap(({ id, copyOf }) => (copyOf ? { id, originals: lineageOf(id, courses).slice(1) } : []));
