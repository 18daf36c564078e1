import { bodyOf } from '@/app/api/body.ts';
import { forThoseWho } from '@/app/api/endpoint.ts';
import { canTeach } from '@/lib/classroom/accounts/roles.ts';
import { createQuiz, newQuizSchema } from '@/lib/classroom/bank/quizzes.ts';
import { teachableCourse } from '@/lib/classroom/courses/access.ts';

export const POST = forThoseWho(canTeach, async ({ request, viewer }) => {
  const quiz = await bodyOf(request, newQuizSchema);
  await teachableCourse(viewer, quiz.course);
  return createQuiz(viewer.id, quiz);
});
