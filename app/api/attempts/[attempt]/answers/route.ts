import { type Call, forSignedIn } from '@/app/api/endpoint.ts';
import { savedAnswers } from '@/lib/classroom/attempts/answers.ts';
import { browserOf } from '@/lib/classroom/attempts/browser-cookie.ts';
import { attemptInBrowser } from '@/lib/classroom/attempts/own.ts';
import { Refusal } from '@/lib/words/refusal.ts';

export const GET = forSignedIn(async ({ request, params, viewer }: Call<{ attempt: string }>) => {
  const attempt = await attemptInBrowser(await browserOf(request.headers), viewer, params.attempt);
  if (attempt.state !== 'running') throw new Refusal(409, 'This attempt has ended.');
  return savedAnswers(attempt);
});
