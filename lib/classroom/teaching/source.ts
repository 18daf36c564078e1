// What can be assigned, and the snapshot that each kind makes.
import { allLabFolders } from '../../content/assessments.ts';
import type { Course } from '../../content/course.ts';
import { findAnyLab } from '../../content/find-lab.ts';
import type { CompiledQuiz } from '../../quiz/paper.ts';
import { type Question, questionSchema } from '../../quiz/schema.ts';
import { found, Refusal } from '../../words/refusal.ts';
import { freezeLab, goalsOf, hashOf, labIn, type Snapshot, type SnapshotLab } from '../assignments/snapshots.ts';
import { type Source, sourceSchema } from '../assignments/source-schema.ts';
import { assignableQuizzes, compileForCourse, resolveQuiz } from '../bank/assignable.ts';
import type { StaffAccess } from '../classes/access.ts';
import { teachableCourse } from '../courses/access.ts';

export { type Source, sourceSchema };

export const courseOf = (staff: StaffAccess) => teachableCourse(staff.viewer, staff.class.course);

/** The lab as it is today, as a snapshot holds it. */
export async function currentLab(course: Course, id: string): Promise<SnapshotLab> {
  const { value, problems } = found(await findAnyLab(course, id), 'lab');
  if (!value) throw new Refusal(409, `The lab "${id}" has a mistake in it: ${problems[0]?.message}`);
  return freezeLab(value);
}

function labQuestion(lab: string, { kind: _kind, id: _id, ...scoring }: Source): Question {
  const id = lab.length <= 60 ? `lab-${lab}` : `lab-${hashOf(lab)}`;
  return questionSchema.parse({ ...scoring, id, type: 'lab', lab, prompt: 'Solve the lab.' });
}

async function quizOf(bankOwnerId: string, course: Course, source: Source): Promise<CompiledQuiz> {
  if (source.kind === 'quiz') return resolveQuiz(bankOwnerId, course, source);
  const plain = { shuffleQuestions: false, shuffleOptions: false, pools: [] };
  if (source.kind === 'lab') return { ...plain, title: source.id, questions: [labQuestion(source.id, source)] };

  const lesson = course.lessons.find(({ id }) => id === source.id);
  const { title, labIds, quiz } = found(lesson, 'lesson');
  if (quiz && !quiz.value)
    throw new Refusal(409, `This lesson’s quiz has a mistake in it: ${quiz.problems[0]?.message}`);
  const asked = quiz?.value?.questions ?? [];
  const labs = labIds
    .filter((id) => !asked.some((question) => question.type === 'lab' && question.lab === id))
    .map((id) => labQuestion(id, source));
  const questions = [...labs, ...asked];
  if (questions.length === 0)
    throw new Refusal(409, 'This lesson has no lab and no quiz, so there is nothing to score.');
  const clash = labs.find(({ id }) => asked.some((question) => question.id === id));
  if (clash)
    throw new Refusal(409, `This lesson’s quiz has a question called "${clash.id}", a name that its lab needs.`);
  return compileForCourse(course, { ...plain, ...quiz?.value, title, questions });
}

/** A quiz of the bank is looked for in the viewer's own, unless another owner is given. */
export async function snapshotOf(staff: StaffAccess, source: Source, bankOwnerId = staff.viewer.id): Promise<Snapshot> {
  const course = await courseOf(staff);
  const quiz = await quizOf(bankOwnerId, course, source);
  const labs: Snapshot['labs'] = {};
  for (const question of quiz.questions) {
    if (question.type !== 'lab') continue;
    const lab = await currentLab(course, question.lab);
    const goals = goalsOf(lab).map(({ id }) => id);
    if (goals.every((id) => question.weights[id] === 0)) {
      throw new Refusal(409, `At least one goal of the lab "${question.lab}" must weigh more than 0.`);
    }
    labs[question.lab] = lab;
  }
  return { course: course.id, quiz, labs, ...(source.kind === 'lesson' && { byCompletion: true }) };
}

/** For new work. Weights that an assignment or the bank has stored may outlive a goal, and then count for nothing. */
export function refuseStrayWeights(source: Source, snapshot: Snapshot): void {
  if (source.kind === 'quiz' && source.from === 'bank') return;
  for (const question of snapshot.quiz.questions) {
    if (question.type !== 'lab') continue;
    const goals = goalsOf(labIn(snapshot, question.lab)).map(({ id }) => id);
    const stray = Object.keys(question.weights).find((id) => !goals.includes(id));
    if (stray) throw new Refusal(409, `The lab "${question.lab}" has no goal called "${stray}" to give a weight to.`);
  }
}

/** All that this instructor can choose from. A lab that does not load is left out. */
export async function choicesFor(staff: StaffAccess) {
  const course = await courseOf(staff);
  const labs = allLabFolders(course).map(async ({ id, isAssessment }) => {
    const loaded = (await findAnyLab(course, id))?.value;
    const lesson = course.lessons.find(({ labIds }) => labIds.includes(id))?.title;
    return loaded
      ? {
          id,
          title: loaded.outline.title,
          lesson,
          isAssessment,
          cause: loaded.cause?.name,
          goals: goalsOf(await freezeLab(loaded)),
        }
      : [];
  });
  return {
    quizzes: await assignableQuizzes(staff.viewer.id, course),
    labs: (await Promise.all(labs)).flat(),
    lessons: course.lessons
      .map(({ id, title, labIds, quiz }) => ({
        id,
        title,
        labs: labIds.length,
        questions: quiz?.value?.questions.length ?? 0,
      }))
      .filter(({ labs, questions }) => labs + questions > 0),
  };
}

export type Choices = Awaited<ReturnType<typeof choicesFor>>;
