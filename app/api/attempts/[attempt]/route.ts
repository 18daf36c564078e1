import { type Call, forSignedIn, json } from '@/app/api/endpoint.ts';
import { browserCookie, browserOf } from '@/lib/classroom/attempts/browser-cookie.ts';
import { attemptInBrowser } from '@/lib/classroom/attempts/own.ts';
import { attemptStatus } from '@/lib/classroom/attempts/status.ts';

export const GET = forSignedIn(async ({ request: { headers }, params, viewer }: Call<{ attempt: string }>) => {
  const attempt = await attemptInBrowser(await browserOf(headers), viewer, params.attempt);
  // A page cannot set a cookie, so a browser that the attempt's page let in gets it here.
  return json(await attemptStatus(attempt), { headers: await browserCookie(headers) });
});
