// Where the questions of a built quiz come from, each marked if a student could look its answer up.
import { allLabFolders, allQuizzes } from '../../content/assessments.ts';
import type { Course } from '../../content/course.ts';
import { database } from '../../db/database.ts';
import type { Prisma } from '../../db/generated/client.ts';
import { inBatches } from '../../hosts/node/give-way.ts';
import { hash } from '../../quiz/hash.ts';
import { type PlanItem, type Sources, sourcesAmong } from '../../quiz/plan.ts';
import { type Question, questionSchema } from '../../quiz/schema.ts';
import { heldOfQuestions } from '../keys/keys.ts';
import { publicLabsOf, publicQuestions } from '../keys/public-answers.ts';
import { parseStored } from '../stored.ts';
import type { BankEntry, CourseEntry, LabChoice } from './records.ts';
import { banksSharedWith } from './sharing.ts';

const READ_AT_ONCE = 200;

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

/** For as many rows as a whole bank has. */
export function entriesIn(rows: Parameters<ReturnType<typeof entryReader>>[0][]): Promise<BankEntry[]> {
  const read = entryReader();
  return inBatches(rows, READ_AT_ONCE, (batch) => batch.map(read));
}

export function courseEntries(course: Course, isPublic = publicQuestions()): CourseEntry[] {
  return allQuizzes(course).flatMap(({ quiz, name }) =>
    quiz.questions.map((question) => ({ quiz: quiz.id, origin: name, isPublic: isPublic(question), question })),
  );
}

/** Leaves out the questions whose keys are held from this account, as a student of some class. */
async function withoutHeld<Entry extends { question: Question }>(userId: string, entries: Entry[]): Promise<Entry[]> {
  const held = await heldOfQuestions(
    userId,
    entries.map(({ question }) => question),
  );
  return entries.filter((_, index) => !held[index]);
}

export const courseEntriesFor = (userId: string, course: Course, isPublic = publicQuestions()) =>
  withoutHeld(userId, courseEntries(course, isPublic));

export async function labChoices(course: Course): Promise<LabChoice[]> {
  const publicIds = await publicLabsOf(course);
  return allLabFolders(course).map(({ id }) => ({ course: course.id, id, isPublic: publicIds.has(id) }));
}

/** The questions of the banks that are shared with this account, or those of them that fit `which`. */
export async function sharedEntries(userId: string, which: Prisma.BankQuestionWhereInput = {}) {
  const banks = await banksSharedWith(userId);
  if (banks.length === 0) return [];
  const rows = await (await database()).bankQuestion.findMany({
    where: { ...which, ownerId: { in: banks.map(({ id }) => id) } },
    orderBy: [{ updatedAt: 'desc' }, { id: 'asc' }],
  });
  const entries = (await entriesIn(rows)).map(
    (entry, at): BankEntry => ({ ...entry, bank: banks.find(({ id }) => id === rows[at]?.ownerId) }),
  );
  return withoutHeld(userId, entries);
}

/** Finds what these items refer to, and any question of the course. */
export async function sourcesFor(ownerId: string, course: Course, items: PlanItem[]): Promise<Sources> {
  const idsOf = (areShared: boolean) => [
    ...new Set(items.flatMap(({ quiz, owner, question }) => (!quiz && areShared === Boolean(owner) ? question : []))),
  ];
  const rows = await (await database()).bankQuestion.findMany({ where: { ownerId, id: { in: idsOf(false) } } });
  const isPublic = publicQuestions();
  const shared = idsOf(true).length > 0 ? await sharedEntries(ownerId, { id: { in: idsOf(true) } }) : [];
  const entries = [
    ...rows.map(entryReader(isPublic)),
    ...shared,
    ...(await courseEntriesFor(ownerId, course, isPublic)),
  ];
  const hasLabs = entries.some(({ question }) => question.type === 'lab');
  return sourcesAmong(entries, hasLabs ? await labChoices(course) : []);
}
