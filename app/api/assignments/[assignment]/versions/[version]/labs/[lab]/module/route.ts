import { forSignedIn } from '@/app/api/endpoint.ts';
import { browserOf } from '@/lib/classroom/attempts/browser-cookie.ts';
import { assignedLabFor, type LabAddress } from '@/lib/classroom/gradebook/review.ts';

export const GET = forSignedIn<LabAddress>(async ({ request, params, viewer }) => {
  const { publicCode } = await assignedLabFor(viewer, await browserOf(request.headers), params, 'module');
  return new Response(publicCode, {
    // The next student at a shared computer must not find it in the cache.
    headers: { 'Content-Type': 'text/javascript; charset=utf-8', 'Cache-Control': 'no-store' },
  });
});
