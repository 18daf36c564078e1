import { bodyOf } from '@/app/api/body.ts';
import { forThoseWho } from '@/app/api/endpoint.ts';
import { canTeach } from '@/lib/classroom/accounts/roles.ts';
import { deleteQuiz, quizSaveSchema, saveQuiz } from '@/lib/classroom/bank/quizzes.ts';

type Params = { quiz: string };

export const PUT = forThoseWho<Params>(canTeach, async ({ request, params, viewer }) =>
  saveQuiz(viewer.id, params.quiz, await bodyOf(request, quizSaveSchema)),
);

export const DELETE = forThoseWho<Params>(canTeach, async ({ params, viewer }) => {
  await deleteQuiz(viewer.id, params.quiz);
});
