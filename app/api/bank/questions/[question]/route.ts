import { bodyOf } from '@/app/api/body.ts';
import { forThoseWho } from '@/app/api/endpoint.ts';
import { canTeach } from '@/lib/classroom/accounts/roles.ts';
import { deleteQuestion, questionSaveSchema, saveQuestion } from '@/lib/classroom/bank/questions.ts';

type Params = { question: string };

export const PUT = forThoseWho<Params>(canTeach, async ({ request, params, viewer }) =>
  saveQuestion(viewer.id, params.question, await bodyOf(request, questionSaveSchema)),
);

export const DELETE = forThoseWho<Params>(canTeach, async ({ params, viewer }) => {
  await deleteQuestion(viewer.id, params.question);
});
