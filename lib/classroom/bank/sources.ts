import { sep } from 'node:path';
import { allQuizzes } from '../../content/assessments.ts';
import type { Course } from '../../content/course.ts';
import { database } from '../../db/database.ts';
import { installed } from '../../hosts/node/installation.ts';
import type { PlanItem, Source, Sources } from '../../quiz/plan.ts';

/** Practice answers are a request away, and what Warren ships is in its source. */
export const answersArePublic = (course: Course, kind: 'lesson' | 'assessment') =>
  kind === 'lesson' || course.dir.startsWith(installed('content') + sep);

/** Finds what these items refer to, with one query. */
export async function sourcesFor(ownerId: string, course: Course, items: PlanItem[]): Promise<Sources> {
  const ids = new Set(items.flatMap(({ quiz, question }) => (quiz ? [] : question)));
  const rows = await (await database()).bankQuestion.findMany({ where: { ownerId, id: { in: [...ids] } } });
  const known = new Map<string, Source>();
  for (const row of rows) known.set(`/${row.id}`, { question: JSON.parse(row.question), isPublic: false });
  for (const { kind, quiz } of allQuizzes(course)) {
    const isPublic = answersArePublic(course, kind);
    for (const question of quiz.questions) known.set(`${quiz.id}/${question.id}`, { question, isPublic });
  }
  return ({ quiz = '', question }) => known.get(`${quiz}/${question}`);
}
