import { bodyOf, isConfirmed } from '@/app/api/body.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { editSchema } from '@/lib/classroom/edits.ts';
import { deleteAssignment, deletionSchema } from '@/lib/classroom/teaching/archive.ts';
import { assignmentIn, assignmentToRead, editSettings } from '@/lib/classroom/teaching/assignments.ts';

export const PATCH = forStaff<{ assignment: string }>('edit', async ({ request, params, staff }) =>
  editSettings(
    staff,
    await assignmentIn(staff, params.assignment),
    await bodyOf(request, editSchema),
    isConfirmed(request),
  ),
);

export const DELETE = forStaff<{ assignment: string }>('edit', async ({ request, params, staff }) => {
  const assignment = await assignmentToRead(staff, params.assignment);
  await deleteAssignment(staff, assignment, (await bodyOf(request, deletionSchema)).title);
});
