import { forBrowser, isInFrame, NOT_OPENED, redirect, withCookie } from '@/app/api/browser.ts';
import { acceptLaunch } from '@/lib/classroom/lti/launch/accept.ts';

export const POST = forBrowser(NOT_OPENED, async ({ request, fields }) => {
  const { id, isPlacing, cookie } = await acceptLaunch(fields, request.headers);
  // The session's cookie does not come with another site's POST, and never comes in its frame.
  return redirect(
    isInFrame(request) && !isPlacing ? `/lti/${id}` : `/api/lti/launches/${id}/enter`,
    withCookie(cookie),
  );
});
