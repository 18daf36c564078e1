// Draws and judges a module's test. A paper follows from its id and the lessons, so nothing is stored until it is in.
import { z } from 'zod';
import type { Lesson } from '../../content/course.ts';
import { testableCount, testedLessons } from '../../content/module-work.ts';
import { shownAnswer, storedAnswer } from '../../quiz/handles.ts';
import { hash, shuffled } from '../../quiz/hash.ts';
import { judge } from '../../quiz/judge.ts';
import { isTestable, testLength } from '../../quiz/module-test.ts';
import { answerSchema, MAX_QUESTIONS } from '../../quiz/schema.ts';
import { found, Refusal } from '../../words/refusal.ts';
import type { Viewer } from '../records.ts';
import { requestIdSchema } from '../request-fields.ts';
import { asAsked, type DrawnPractice, drawPractice, heldFrom, practiceQuestions, verdictOn } from './questions.ts';
import { receiptFor } from './receipts.ts';
import type { AskedQuestion, JudgedTest } from './records.ts';
import { isPass, resultOf, storeTest, type TakenTest } from './results.ts';
import type { Syllabus } from './syllabus.ts';

export const handInSchema = z.object({
  paper: requestIdSchema,
  /** Every question that was shown, in order. */
  answers: z.array(z.object({ version: z.string().max(16), answer: answerSchema.optional() })).max(MAX_QUESTIONS),
});

const HELD =
  'Some of this module’s questions are part of a graded quiz that is being taken now. Come back to this test when that has ended.';

/** The test of the module that has this lesson. It has no lessons if the module has no test. */
export function testAround({ course, closed }: Syllabus, lessonId: string) {
  const module = found(
    course.modules.find(({ lessons }) => lessons.some(({ id }) => id === lessonId)),
    'lesson',
  );
  const lessons = testedLessons(module.lessons);
  const [lastToOpen] = lessons
    .flatMap((lesson) => closed(lesson) ?? [])
    .sort((a, b) => Number(b.opensAt) - Number(a.opensAt));
  return { course: course.id, module, lessons, lastToOpen };
}

export type ModuleTest = ReturnType<typeof testAround>;

const testableIn = (lessons: Lesson[]) => practiceQuestions(lessons).filter(({ written }) => isTestable(written));

/** One question from each lesson in turn, so that every lesson is tested about as much. */
function inOrderOfDrawing(lessons: Lesson[], seed: number) {
  return shuffled(lessons, `${seed} lessons`, ({ id }) => id)
    .flatMap((lesson) =>
      shuffled(testableIn([lesson]), `${seed} questions`, ({ path }) => path).map((question, turn) => ({
        question,
        turn,
      })),
    )
    .sort((a, b) => a.turn - b.turn)
    .map(({ question }) => question);
}

async function drawTest(viewer: Viewer | null, test: ModuleTest, paper: string): Promise<DrawnPractice[]> {
  const { lessons, lastToOpen } = test;
  if (lessons.length === 0) throw new Refusal(404, 'This module has no test.');
  if (lastToOpen) throw new Refusal(403, 'This test opens when your class has opened all of the module’s lessons.');
  // The whole module, or drawing papers until one is refused would tell which questions the quiz has.
  if (testableIn(lessons).some(await heldFrom(viewer))) throw new Refusal(403, HELD);
  const [seed, length] = [hash(paper), testLength(lessons.map(testableCount))];
  const questions: DrawnPractice[] = [];
  for (const candidate of inOrderOfDrawing(lessons, seed)) {
    if (questions.length === length) break;
    const question = await drawPractice(candidate, seed);
    if (question) questions.push(question);
  }
  if (questions.length === 0) {
    throw new Refusal(409, 'This module’s questions have mistakes in them, which their author needs to fix.');
  }
  return shuffled(questions, `${seed} order`, ({ path }) => path);
}

export const paperOf = async (viewer: Viewer | null, test: ModuleTest, paper: string): Promise<AskedQuestion[]> =>
  Promise.all((await drawTest(viewer, test, paper)).map(asAsked));

async function answersToShow(questions: DrawnPractice[], { answers }: TakenTest): Promise<JudgedTest['answers']> {
  const shown = questions.map(async (question) => {
    const given = answers.find(({ path }) => path === question.path)?.answer;
    if (given === undefined) return [question.path, {}] as const;
    const verdict = await verdictOn(question, given);
    const answer = shownAnswer(question.drawn, given);
    return [question.path, 'malformed' in verdict ? { answer } : { answer, verdict }] as const;
  });
  return Object.fromEntries(await Promise.all(shown));
}

/** Only a wholly right answer counts. An account's result is stored, and a guest's is signed. */
export async function handIn(
  viewer: Viewer | null,
  test: ModuleTest,
  { paper, answers: sent }: z.infer<typeof handInSchema>,
): Promise<JudgedTest> {
  const questions = await drawTest(viewer, test, paper);
  if (sent.length !== questions.length || questions.some(({ version }, at) => version !== sent[at]?.version)) {
    throw new Refusal(
      409,
      'The author has changed this test since you began it. Check your answers, and submit again.',
    );
  }
  const answers = questions.map(({ path, drawn }, at) => {
    const given = sent[at]?.answer;
    const answer = given === undefined ? undefined : storedAnswer(drawn, given);
    if (given !== undefined && answer === undefined) {
      throw new Refusal(400, `The answer to question ${at + 1} does not fit that question.`);
    }
    const verdict = judge(drawn, answer ?? '');
    return { path, answer, correct: 'correct' in verdict && verdict.correct };
  });
  const taken: TakenTest = {
    ...{ course: test.course, paper, module: test.module.title, answers },
    lessons: test.lessons.map(({ id }) => id),
    passed: isPass(answers),
    fromGuest: !viewer,
    judgedAt: new Date(),
  };
  const earlier = viewer ? await storeTest(viewer.id, taken) : undefined;
  return {
    result: resultOf(earlier ?? taken),
    answers: await answersToShow(questions, earlier ?? taken),
    receipt: viewer ? undefined : await receiptFor(taken),
    isRepeat: earlier !== undefined,
  };
}
