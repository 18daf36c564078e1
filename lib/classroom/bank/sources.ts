// Where the questions of a built quiz come from, each marked if a student could look its answer up.
import { allLabFolders, allQuizzes } from '../../content/assessments.ts';
import type { Course } from '../../content/course.ts';
import { database } from '../../db/database.ts';
import { hash } from '../../quiz/hash.ts';
import { type PlanItem, type Sources, sourcesAmong } from '../../quiz/plan.ts';
import { type Question, questionSchema } from '../../quiz/schema.ts';
import { publicLabsOf, publicQuestions } from '../keys/public-answers.ts';
import { parseStored } from '../stored.ts';
import type { BankEntry, CourseEntry, LabChoice } from './records.ts';

/** Stored with a copy of a public question, which so keeps its mark even if the original is changed or removed. */
export const wordingOf = (question: Question) =>
  hash(JSON.stringify([question.prompt, question.code, 'files' in question && question.files])).toString(36);

/** Gives a function that reads rows of the bank. Making it looks through every course, so make one for all the rows. */
export function entryReader(isPublic = publicQuestions()) {
  return (row: { question: string; copiedFrom: string | null; revision: number }): BankEntry => {
    const question = parseStored(questionSchema, row.question);
    return { question, revision: row.revision, isPublic: row.copiedFrom === wordingOf(question) || isPublic(question) };
  };
}

export function courseEntries(course: Course, isPublic = publicQuestions()): CourseEntry[] {
  return allQuizzes(course).flatMap(({ quiz, name }) =>
    quiz.questions.map((question) => ({ quiz: quiz.id, origin: name, isPublic: isPublic(question), question })),
  );
}

export async function labChoices(course: Course): Promise<LabChoice[]> {
  const publicIds = await publicLabsOf(course);
  return allLabFolders(course).map(({ id }) => ({ course: course.id, id, isPublic: publicIds.has(id) }));
}

/** Finds what these items refer to, and any question of the course, with one query. */
export async function sourcesFor(ownerId: string, course: Course, items: PlanItem[]): Promise<Sources> {
  const ids = new Set(items.flatMap(({ quiz, question }) => (quiz ? [] : question)));
  const rows = await (await database()).bankQuestion.findMany({ where: { ownerId, id: { in: [...ids] } } });
  const isPublic = publicQuestions();
  const entries = [...rows.map(entryReader(isPublic)), ...courseEntries(course, isPublic)];
  const hasLabs = entries.some(({ question }) => question.type === 'lab');
  return sourcesAmong(entries, hasLabs ? await labChoices(course) : []);
}
