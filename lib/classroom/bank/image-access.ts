// An image is for those who may now see a text that shows it. So one in feedback or in a solution is a key.
import { allQuizzes } from '../../content/assessments.ts';
import { imageOfQuizzes } from '../../content/question-images.ts';
import type { Quiz } from '../../content/quiz-file.ts';
import { database } from '../../db/database.ts';
import { imagesIn } from '../../quiz/images.ts';
import type { Question } from '../../quiz/schema.ts';
import { textsOf } from '../../quiz/written-texts.ts';
import { loadAssignment } from '../assignments/schedule.ts';
import { snapshotImage } from '../assignments/snapshot-images.ts';
import { loadSnapshot } from '../assignments/snapshots.ts';
import { paperOf } from '../attempts/answers.ts';
import { needsCode } from '../attempts/browsers.ts';
import { isHandedIn, isRunning } from '../attempts/states.ts';
import { ENROLLED, IN_USE } from '../classes/access.ts';
import { editableCourses, readableCourses, teachableCourses } from '../courses/access.ts';
import { overviewFor } from '../gradebook/overview.ts';
import { reviewOf } from '../gradebook/review.ts';
import { contentsOf, questionFingerprints } from '../keys/fingerprints.ts';
import { heldSelfChecks, holdsKeysFrom } from '../keys/keys.ts';
import type { Viewer } from '../records.ts';
import { sharedEntries } from './sources.ts';

type Bytes = Buffer<ArrayBuffer> | undefined;

const shows = (value: unknown, name: string) => imagesIn(value).includes(name);

/** Whether it is in the prompt, an option or an item, which are seen before answering. */
const asksWith = (question: Parameters<typeof textsOf>[0], name: string) =>
  textsOf(question).some(({ text, path }) => ['prompt', 'text'].includes(`${path.at(-1)}`) && shows(text, name));

const isIn = async (snapshot: string, name: string) => (await contentsOf(snapshot)).images.has(name);

async function isInOwnAttempt({ id: userId }: Viewer, name: string, browser?: string): Promise<boolean> {
  const db = await database();
  const attempts = await db.attempt.findMany({ where: { seat: { userId, ...ENROLLED }, assignment: IN_USE } });
  for (const attempt of attempts.filter(isRunning)) {
    const isAsked = (await paperOf(attempt)).some((question) => asksWith(question, name));
    if (isAsked && !(await needsCode(attempt, browser))) return true;
  }
  for (const { id, seatId, assignmentId, gradedSnapshot } of attempts.filter(isHandedIn)) {
    if (!(await isIn(gradedSnapshot, name))) continue;
    const [seat, assignment] = [
      await db.seat.findUniqueOrThrow({ where: { id: seatId } }),
      await loadAssignment(assignmentId),
    ];
    if (shows(await reviewOf(assignment, await overviewFor(seat, assignment), id), name)) return true;
  }
  return false;
}

async function isInOwnClass({ id: userId }: Viewer, name: string): Promise<boolean> {
  const db = await database();
  const where = { class: { staff: { some: { userId } } } };
  const assignments = await db.assignment.findMany({ where, select: { id: true, snapshot: true } });
  if (assignments.length === 0) return false;
  const used = await db.attempt.groupBy({ by: ['assignmentId', 'gradedSnapshot'], where: { assignment: where } });
  for (const assignment of assignments) {
    const graded = used.flatMap((row) => (row.assignmentId === assignment.id ? row.gradedSnapshot : []));
    for (const version of new Set([assignment.snapshot, ...graded])) {
      if (!(await isIn(version, name))) continue;
      const { questions } = (await loadSnapshot(version)).quiz;
      if (questions.some((one) => asksWith(one, name)) || !(await holdsKeysFrom(userId, assignment))) return true;
    }
  }
  return false;
}

async function fromBank({ id }: Viewer, name: string): Promise<Bytes> {
  const shared = await sharedEntries(id, { question: { contains: name } });
  const owners = [id, ...shared.flatMap(({ bank, question }) => (bank && shows(question, name) ? bank.id : []))];
  const row = await (await database()).bankImage.findFirst({ where: { name, ownerId: { in: owners } } });
  return row ? Buffer.from(row.data, 'base64') : undefined;
}

/** A self-check's feedback is anyone's for the trying, except while the question is part of a quiz that is being sat. */
async function fromLesson(viewer: Viewer | null, name: string): Promise<Bytes> {
  const lessons = (await readableCourses(viewer)).flatMap((course) => course.lessons);
  const quizzes = lessons.flatMap(({ quiz }): Quiz[] => (quiz?.value?.images.has(name) ? [quiz.value] : []));
  const questions: Question[] = quizzes.flatMap((quiz) => quiz.questions).filter((one) => shows(one, name));
  if (questions.length === 0) return undefined;
  const isHeld = questions.some((one) => asksWith(one, name)) ? () => false : await heldSelfChecks(viewer);
  return questions.every((one) => isHeld(questionFingerprints(one))) ? undefined : imageOfQuizzes(quizzes, name);
}

async function fromCourse(viewer: Viewer, name: string): Promise<Bytes> {
  const courses = [...(await teachableCourses(viewer)), ...(await editableCourses(viewer))];
  return imageOfQuizzes(
    courses.flatMap(allQuizzes).map(({ quiz }) => quiz),
    name,
  );
}

/** Undefined alike for an image that does not exist and for one that is not theirs to see. A hall's requests end first. */
export async function imageFor(viewer: Viewer | null, name: string, browser?: string): Promise<Bytes> {
  if (!viewer) return fromLesson(null, name);
  if (await isInOwnAttempt(viewer, name, browser)) return snapshotImage(name);
  const bytes = (await fromLesson(viewer, name)) ?? (await fromBank(viewer, name)) ?? (await fromCourse(viewer, name));
  return bytes ?? ((await isInOwnClass(viewer, name)) ? snapshotImage(name) : undefined);
}
