// Where the questions of a built quiz come from, and which of them a student could look up.

import { sep } from 'node:path';
import { allLabFolders, allQuizzes } from '../../content/assessments.ts';
import type { Course } from '../../content/course.ts';
import { database } from '../../db/database.ts';
import { installed } from '../../hosts/node/installation.ts';
import { hash } from '../../quiz/hash.ts';
import { type PlanItem, type Sources, sourcesAmong } from '../../quiz/plan.ts';
import { type Question, questionSchema } from '../../quiz/schema.ts';
import { parseStored } from '../stored.ts';
import type { BankEntry, CourseEntry, LabChoice } from './records.ts';

/** Practice answers are a request away, and what Warren ships is in its source. */
export const answersArePublic = (course: Course, kind: 'lesson' | 'assessment') =>
  kind === 'lesson' || course.dir.startsWith(installed('content') + sep);

/** A copy of a public question stays public until it asks something else. */
export const wordingOf = (question: Question) =>
  hash(JSON.stringify([question.prompt, question.code, 'files' in question && question.files])).toString(36);

export function entryOf(row: { question: string; copiedFrom: string | null; revision: number }): BankEntry {
  const question = parseStored(questionSchema, row.question);
  return { question, revision: row.revision, isPublic: row.copiedFrom === wordingOf(question) };
}

export function courseEntries(course: Course): CourseEntry[] {
  return allQuizzes(course).flatMap(({ kind, quiz, name }) => {
    const place = { quiz: quiz.id, origin: name, isPublic: answersArePublic(course, kind) };
    return quiz.questions.map((question) => ({ ...place, question }));
  });
}

export function labChoices(course: Course): LabChoice[] {
  return allLabFolders(course).map(({ id, isAssessment }) => ({
    course: course.id,
    id,
    isPublic: answersArePublic(course, isAssessment ? 'assessment' : 'lesson'),
  }));
}

/** Finds what these items refer to, with one query. */
export async function sourcesFor(ownerId: string, course: Course, items: PlanItem[]): Promise<Sources> {
  const ids = new Set(items.flatMap(({ quiz, question }) => (quiz ? [] : question)));
  const rows = await (await database()).bankQuestion.findMany({ where: { ownerId, id: { in: [...ids] } } });
  return sourcesAmong([...rows.map(entryOf), ...courseEntries(course)], labChoices(course));
}
