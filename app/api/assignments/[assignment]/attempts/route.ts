import { bodyOf } from '@/app/api/body.ts';
import { forSignedIn, json } from '@/app/api/endpoint.ts';
import { browserCookie, browserOf } from '@/lib/classroom/attempts/browser-cookie.ts';
import { ownAssignment } from '@/lib/classroom/attempts/own.ts';
import { startAttempt, startSchema } from '@/lib/classroom/attempts/start.ts';

export const POST = forSignedIn<{ assignment: string }>(async ({ request, params, viewer }) => {
  const { assignment, seat } = await ownAssignment(viewer, params.assignment);
  const start = { ...(await bodyOf(request, startSchema)), browser: await browserOf(request.headers) };
  const { id, number } = await startAttempt(assignment, seat, start);
  return json({ id, number }, { headers: await browserCookie(request.headers, { renews: true }) });
});
