import type { LabParams } from '@/app/api/courses/[course]/content.ts';
import { forAnyone } from '@/app/api/endpoint.ts';
import { refuseIfWithheld } from '@/lib/classroom/assignments/withheld.ts';
import { pythonVersionAt } from '../version.ts';

export const GET = forAnyone<LabParams>(async ({ params, viewer }) => {
  const { solution } = await pythonVersionAt(params);
  await refuseIfWithheld(params.course, params.lab, viewer);
  return { files: solution };
});
