import { bodyOf, forSignedIn } from '@/app/api/endpoint.ts';
import { saveAnswer, saveSchema } from '@/lib/classroom/attempts/answers.ts';
import { ownAttempt } from '@/lib/classroom/attempts/own.ts';

export const PUT = forSignedIn<{ attempt: string; question: string }>(async ({ request, params, viewer }) => {
  // It counts as received once all of it is here, and before anything that a busy database could delay.
  const [save, receivedAt] = [await bodyOf(request, saveSchema), new Date()];
  return saveAnswer(await ownAttempt(viewer, params.attempt), params.question, save, receivedAt);
});
