import { forSignedIn, json } from '@/app/api/endpoint.ts';
import { renewSession } from '@/lib/classroom/accounts/session-length.ts';
import { readableCourses } from '@/lib/classroom/courses/access.ts';
import { progressOf } from '@/lib/classroom/self-study/progress.ts';

// Every page asks for this, and a page cannot set a cookie, so the session is renewed here.
export const GET = forSignedIn(async ({ request, viewer }) => {
  return json(await progressOf(viewer.id, await readableCourses(viewer)), {
    headers: await renewSession(request.headers),
  });
});
