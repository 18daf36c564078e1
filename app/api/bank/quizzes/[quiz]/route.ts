import { bodyOf } from '@/app/api/body.ts';
import { type Call, forThoseWho } from '@/app/api/endpoint.ts';
import { canTeach } from '@/lib/classroom/accounts/roles.ts';
import { deleteQuiz, ownQuiz, quizSaveSchema, saveQuiz } from '@/lib/classroom/bank/quizzes.ts';

type Params = { quiz: string };

export const GET = forThoseWho(canTeach, ({ params, viewer }: Call<Params>) => ownQuiz(viewer.id, params.quiz));

export const PUT = forThoseWho(canTeach, async ({ request, params, viewer }: Call<Params>) =>
  saveQuiz(viewer.id, params.quiz, await bodyOf(request, quizSaveSchema)),
);

export const DELETE = forThoseWho<Params>(canTeach, async ({ params, viewer }) => {
  await deleteQuiz(viewer.id, params.quiz);
});
