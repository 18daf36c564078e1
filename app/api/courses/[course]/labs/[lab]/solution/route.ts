import { courseAt, type LabParams, labAt } from '@/app/api/courses/[course]/content.ts';
import { forAnyone } from '@/app/api/endpoint.ts';
import { labFingerprints } from '@/lib/classroom/keys/fingerprints.ts';
import { refuseHeldSolution } from '@/lib/classroom/keys/keys.ts';
import { shownCause } from '@/lib/content/drills.ts';

export const GET = forAnyone<LabParams>(async ({ params, viewer }) => {
  const lab = await labAt({ params, viewer });
  await refuseHeldSolution(viewer, labFingerprints(params.course, lab));
  const cause = lab.cause && shownCause(lab.cause, await courseAt({ params, viewer }));
  return { files: lab.solution, debrief: lab.debrief, cause };
});
