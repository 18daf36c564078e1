import { type LabParams, labKey } from '@/app/api/courses/[course]/content.ts';
import { forSignedIn } from '@/app/api/endpoint.ts';
import { assignedTo } from '@/lib/classroom/assignments/assigned-to.ts';

export const GET = forSignedIn<LabParams>(async ({ params, viewer }) => {
  const { course, lab } = await labKey({ params, viewer });
  return assignedTo(viewer, course, lab);
});
