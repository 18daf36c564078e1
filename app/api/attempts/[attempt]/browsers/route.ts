import { bodyOf } from '@/app/api/body.ts';
import { type Call, forSignedIn, json } from '@/app/api/endpoint.ts';
import { browserCookie, browserOf } from '@/lib/classroom/attempts/browser-cookie.ts';
import { enterWithCode } from '@/lib/classroom/attempts/browsers.ts';
import { ownAttempt } from '@/lib/classroom/attempts/own.ts';
import { codeSchema } from '@/lib/classroom/attempts/start-code.ts';
import { isRunning } from '@/lib/classroom/attempts/states.ts';

export const POST = forSignedIn(async ({ request, params, viewer }: Call<{ attempt: string }>) => {
  const { code } = await bodyOf(request, codeSchema);
  const attempt = await ownAttempt(viewer, params.attempt);
  if (isRunning(attempt)) await enterWithCode(attempt, await browserOf(request.headers), code);
  return json({}, { headers: await browserCookie(request.headers, { renews: true }) });
});
