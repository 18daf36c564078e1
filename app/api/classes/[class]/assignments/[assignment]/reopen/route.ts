import { z } from 'zod';
import { bodyOf } from '@/app/api/body.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { assignmentIn } from '@/lib/classroom/assignments/assignments.ts';
import { minutesSchema, reopenAttempt } from '@/lib/classroom/attempts/invigilate.ts';

export const POST = forStaff<{ assignment: string }>('extend', async ({ request, params, staff }) => {
  const assignment = await assignmentIn(staff, params.assignment);
  const { attempt, minutes } = await bodyOf(request, z.object({ attempt: z.string(), minutes: minutesSchema }));
  await reopenAttempt(staff, assignment, attempt, minutes);
});
