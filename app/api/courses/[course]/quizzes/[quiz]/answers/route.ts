import { bodyOf, MAX_ANSWER_BYTES } from '@/app/api/body.ts';
import { courseAt } from '@/app/api/courses/[course]/content.ts';
import { forAnyone, forSignedIn } from '@/app/api/endpoint.ts';
import { answerQuestion, answerRequestSchema, answersToShow } from '@/lib/classroom/practice/answers.ts';
import { findQuiz } from '@/lib/content/course.ts';
import { found } from '@/lib/words/refusal.ts';

interface Params {
  course: string;
  quiz: string;
}

export const GET = forSignedIn<Params>(async ({ params, viewer }) =>
  answersToShow(viewer.id, await courseAt({ params, viewer }), params.quiz),
);

export const POST = forAnyone<Params>(async ({ request, params, viewer }) => {
  const quiz = found(findQuiz(await courseAt({ params, viewer }), params.quiz), 'quiz');
  return answerQuestion(viewer?.id, params.course, quiz, await bodyOf(request, answerRequestSchema, MAX_ANSWER_BYTES));
});
