import { type Call, forSignedIn } from '@/app/api/endpoint.ts';
import { savedAnswers } from '@/lib/classroom/attempts/answers.ts';
import { ownAttempt } from '@/lib/classroom/attempts/own.ts';
import { Refusal } from '@/lib/classroom/refusal.ts';

export const GET = forSignedIn(async ({ params, viewer }: Call<{ attempt: string }>) => {
  const attempt = await ownAttempt(viewer, params.attempt);
  if (attempt.state !== 'running') throw new Refusal(409, 'This attempt has ended.');
  return savedAnswers(attempt);
});
