import { z } from 'zod';
import { bodyOf, isConfirmed } from '@/app/api/body.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { minutesSchema, reopenAttempt } from '@/lib/classroom/attempts/invigilate.ts';
import { askBeforeReopening } from '@/lib/classroom/keys/keys-read.ts';
import { assignmentIn } from '@/lib/classroom/teaching/assignments.ts';

export const POST = forStaff<{ assignment: string }>('extend', async ({ request, params, staff }) => {
  const assignment = await assignmentIn(staff, params.assignment);
  const { attempt, minutes } = await bodyOf(request, z.object({ attempt: z.string(), minutes: minutesSchema }));
  if (!isConfirmed(request)) await askBeforeReopening(assignment, attempt);
  await reopenAttempt(staff, assignment, attempt, minutes);
});
