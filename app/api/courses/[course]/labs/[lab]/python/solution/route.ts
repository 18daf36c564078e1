import { type LabParams, labAt } from '@/app/api/courses/[course]/content.ts';
import { forAnyone } from '@/app/api/endpoint.ts';
import { labFingerprints } from '@/lib/classroom/keys/fingerprints.ts';
import { refuseHeldSolution } from '@/lib/classroom/keys/keys.ts';
import { pythonVersionAt } from '../version.ts';

export const GET = forAnyone<LabParams>(async ({ params, viewer }) => {
  const { solution } = await pythonVersionAt(params);
  await refuseHeldSolution(viewer, labFingerprints(params.course, await labAt(params)));
  return { files: solution };
});
