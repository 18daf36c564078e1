import { forTimedWork, type TimedCall } from '@/app/api/endpoint.ts';
import { submitAttempt } from '@/lib/classroom/attempts/answers.ts';
import { browserOf } from '@/lib/classroom/attempts/browser-cookie.ts';
import { attemptInBrowser } from '@/lib/classroom/attempts/own.ts';

export const POST = forTimedWork(async ({ headers, params, viewer, receivedAt }: TimedCall<{ attempt: string }>) => {
  const attempt = await attemptInBrowser(await browserOf(headers), viewer, params.attempt, receivedAt);
  await submitAttempt(attempt, receivedAt);
  return {};
});
