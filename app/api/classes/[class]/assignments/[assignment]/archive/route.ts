import { bodyOf } from '@/app/api/body.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { archiveSchema, setAssignmentArchived } from '@/lib/classroom/teaching/archive.ts';
import { assignmentToRead } from '@/lib/classroom/teaching/assignments.ts';

export const PUT = forStaff<{ assignment: string }>('edit', async ({ request, params, staff }) => {
  const assignment = await assignmentToRead(staff, params.assignment);
  await setAssignmentArchived(staff, assignment, (await bodyOf(request, archiveSchema)).isArchived);
});
