import { z } from 'zod';
import { renderEveryText, renderQuestion } from '../../content/question-text/render.ts';
import { drawPaper, drawQuestion } from '../../quiz/paper.ts';
import { planSchema } from '../../quiz/plan-schema.ts';
import { publicQuestion } from '../../quiz/public-question.ts';
import { idSchema, questionSchema } from '../../quiz/schema.ts';
import { teachableCourse } from '../courses/access.ts';
import type { Viewer } from '../records.ts';
import { compileForCourse, planToQuiz } from './assignable.ts';
import { compiledOrRefused } from './questions.ts';
import type { PreviewedQuestion } from './records.ts';

const seed = z.int().nonnegative();

export const previewSchema = z.discriminatedUnion('of', [
  z.object({ of: z.literal('question'), seed, question: questionSchema }),
  z.object({ of: z.literal('quiz'), seed, course: idSchema, plan: planSchema }),
]);

async function draw(viewer: Viewer, request: z.infer<typeof previewSchema>) {
  if (request.of === 'question') return [drawQuestion(await compiledOrRefused(request.question), request.seed)];
  const course = await teachableCourse(viewer, request.course);
  return drawPaper(await compileForCourse(course, await planToQuiz(viewer.id, course, '', request.plan)), request.seed);
}

/** What a student with this seed would get, with the keys. It stores nothing. */
export async function preview(viewer: Viewer, request: z.infer<typeof previewSchema>): Promise<PreviewedQuestion[]> {
  const paper = await draw(viewer, request);
  return Promise.all(
    paper.map(async (drawn) => ({
      drawn,
      shown: await renderQuestion(publicQuestion(drawn)),
      texts: await renderEveryText(drawn),
    })),
  );
}
