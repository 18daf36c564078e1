import { bodyOf } from '@/app/api/body.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { assignmentIn, assignmentToRead, changeSettings } from '@/lib/classroom/assignments/assignments.ts';
import { settingsSchema } from '@/lib/classroom/assignments/settings.ts';
import { deleteAssignment, deletionSchema } from '@/lib/classroom/classes/archive.ts';

export const PUT = forStaff<{ assignment: string }>('edit', async ({ request, params, staff }) => {
  await changeSettings(staff, await assignmentIn(staff, params.assignment), await bodyOf(request, settingsSchema));
});

export const DELETE = forStaff<{ assignment: string }>('edit', async ({ request, params, staff }) => {
  const assignment = await assignmentToRead(staff, params.assignment);
  await deleteAssignment(staff, assignment, (await bodyOf(request, deletionSchema)).title);
});
