import { bodyOf } from '@/app/api/body.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { assignmentToRead } from '@/lib/classroom/assignments/assignments.ts';
import { archiveSchema, setAssignmentArchived } from '@/lib/classroom/classes/archive.ts';

export const PUT = forStaff<{ assignment: string }>('edit', async ({ request, params, staff }) => {
  const assignment = await assignmentToRead(staff, params.assignment);
  await setAssignmentArchived(staff, assignment, (await bodyOf(request, archiveSchema)).isArchived);
});
