import { z } from 'zod';
import { bodyOf } from '@/app/api/body.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { assignmentIn, changeSettings, deleteAssignment } from '@/lib/classroom/assignments/assignments.ts';
import { settingsSchema } from '@/lib/classroom/assignments/settings.ts';

const deletionSchema = z.object({ attempts: z.int().min(0).default(0) });

export const PUT = forStaff<{ assignment: string }>('edit', async ({ request, params, staff }) => {
  await changeSettings(staff, await assignmentIn(staff, params.assignment), await bodyOf(request, settingsSchema));
});

export const DELETE = forStaff<{ assignment: string }>('delete', async ({ request, params, staff }) => {
  const assignment = await assignmentIn(staff, params.assignment);
  await deleteAssignment(staff, assignment, (await bodyOf(request, deletionSchema)).attempts);
});
