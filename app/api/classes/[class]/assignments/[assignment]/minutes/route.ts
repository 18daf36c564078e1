import { bodyOf, isConfirmed } from '@/app/api/body.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { seatIn } from '@/lib/classroom/classes/access.ts';
import { assignmentIn } from '@/lib/classroom/teaching/assignments.ts';
import { editMinutes, minutesEditSchema } from '@/lib/classroom/teaching/minutes.ts';

export const PATCH = forStaff<{ assignment: string }>('extend', async ({ request, params, staff }) => {
  const assignment = await assignmentIn(staff, params.assignment);
  const { seat, ...edit } = await bodyOf(request, minutesEditSchema);
  return editMinutes(staff, assignment, seat === null ? null : await seatIn(staff, seat), edit, isConfirmed(request));
});
