import { bodyOf } from '@/app/api/body.ts';
import { type Call, forSignedIn, forThoseWho } from '@/app/api/endpoint.ts';
import { canTeach } from '@/lib/classroom/accounts/roles.ts';
import { deleteQuestion, questionSaveSchema, saveQuestion } from '@/lib/classroom/bank/questions.ts';

type Params = { question: string };

export const PUT = forSignedIn(async ({ request, params, viewer }: Call<Params>) =>
  saveQuestion(viewer, params.question, await bodyOf(request, questionSaveSchema)),
);

export const DELETE = forThoseWho<Params>(canTeach, async ({ params, viewer }) => {
  await deleteQuestion(viewer.id, params.question);
});
