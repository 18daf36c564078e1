import { forSignedIn } from '@/app/api/endpoint.ts';
import { loadSnapshot } from '@/lib/classroom/assignments/snapshots.ts';
import { browserOf } from '@/lib/classroom/attempts/browser-cookie.ts';
import { findReadableCourse } from '@/lib/classroom/courses/access.ts';
import { assignedLabFor, type LabAddress } from '@/lib/classroom/gradebook/review.ts';
import { shownCause } from '@/lib/content/drills.ts';
import { found } from '@/lib/words/refusal.ts';

export const GET = forSignedIn<LabAddress>(async ({ request, params, viewer }) => {
  const lab = await assignedLabFor(viewer, await browserOf(request.headers), params, 'solution');
  const isPython = new URL(request.url).searchParams.get('language') === 'python';
  const course = lab.cause && (await findReadableCourse(viewer, (await loadSnapshot(params.version)).course));
  const cause = shownCause(lab.cause, course);
  return { files: found(isPython ? lab.python : lab, 'Python version').solution, debrief: lab.debrief, cause };
});
