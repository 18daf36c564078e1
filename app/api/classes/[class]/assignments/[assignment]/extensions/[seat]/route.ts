import { bodyOf, isConfirmed } from '@/app/api/body.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { seatIn } from '@/lib/classroom/classes/access.ts';
import { editSchema } from '@/lib/classroom/edits.ts';
import { assignmentIn } from '@/lib/classroom/teaching/assignments.ts';
import { editExtension } from '@/lib/classroom/teaching/extensions.ts';

export const PATCH = forStaff<{ assignment: string; seat: string }>('extend', async ({ request, params, staff }) => {
  const [assignment, seat] = [await assignmentIn(staff, params.assignment), await seatIn(staff, params.seat)];
  return editExtension(staff, assignment, seat, await bodyOf(request, editSchema), isConfirmed(request));
});
