import { bodyOf } from '@/app/api/body.ts';
import { forThoseWho } from '@/app/api/endpoint.ts';
import { canTeach } from '@/lib/classroom/accounts/roles.ts';
import { createQuiz, newQuizSchema } from '@/lib/classroom/bank/quizzes.ts';

export const POST = forThoseWho(canTeach, async ({ request, viewer }) =>
  createQuiz(viewer.id, await bodyOf(request, newQuizSchema)),
);
