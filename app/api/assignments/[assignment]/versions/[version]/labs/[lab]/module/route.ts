import { forSignedIn } from '@/app/api/endpoint.ts';
import { assignedLabFor, type LabAddress } from '@/lib/classroom/attempts/review.ts';

export const GET = forSignedIn<LabAddress>(async ({ params, viewer }) => {
  const { publicCode } = await assignedLabFor(viewer, params, 'module');
  return new Response(publicCode, {
    // The next student at a shared computer must not find it in the cache.
    headers: { 'Content-Type': 'text/javascript; charset=utf-8', 'Cache-Control': 'no-store' },
  });
});
