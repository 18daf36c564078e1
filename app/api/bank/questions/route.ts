import { bodyOf } from '@/app/api/body.ts';
import { forThoseWho } from '@/app/api/endpoint.ts';
import { canTeach } from '@/lib/classroom/accounts/roles.ts';
import { addQuestion, newQuestionSchema } from '@/lib/classroom/bank/questions.ts';

export const POST = forThoseWho(canTeach, async ({ request, viewer }) =>
  addQuestion(viewer, await bodyOf(request, newQuestionSchema)),
);
