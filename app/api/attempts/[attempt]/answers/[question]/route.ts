import { valueIn } from '@/app/api/body.ts';
import { forTimedWork } from '@/app/api/endpoint.ts';
import { saveAnswer, saveSchema } from '@/lib/classroom/attempts/answers.ts';
import { ownAttempt } from '@/lib/classroom/attempts/own.ts';

export const PUT = forTimedWork<{ attempt: string; question: string }>(async ({ params, viewer, body, receivedAt }) => {
  const save = valueIn(body, saveSchema);
  return saveAnswer(await ownAttempt(viewer, params.attempt), params.question, save, receivedAt);
});
