import { forSignedIn } from '@/app/api/endpoint.ts';
import { browserOf } from '@/lib/classroom/attempts/browser-cookie.ts';
import { assignedLabFor, type LabAddress } from '@/lib/classroom/attempts/review.ts';
import { found } from '@/lib/classroom/refusal.ts';

export const GET = forSignedIn<LabAddress>(async ({ request, params, viewer }) => {
  const lab = await assignedLabFor(viewer, await browserOf(request.headers), params, 'solution');
  const isPython = new URL(request.url).searchParams.get('language') === 'python';
  return { files: found(isPython ? lab.python : lab, 'Python version').solution, debrief: lab.debrief };
});
