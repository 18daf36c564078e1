import { bodyOf } from '@/app/api/body.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { assignmentToRead } from '@/lib/classroom/teaching/assignments.ts';
import { gradePreview, previewSchema } from '@/lib/classroom/teaching/preview.ts';

export const POST = forStaff<{ assignment: string }>('view', async ({ request, params, staff }) =>
  gradePreview(staff.viewer, await assignmentToRead(staff, params.assignment), await bodyOf(request, previewSchema)),
);
