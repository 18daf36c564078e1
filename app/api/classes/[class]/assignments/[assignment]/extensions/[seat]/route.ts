import { bodyOf } from '@/app/api/body.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { assignmentIn } from '@/lib/classroom/assignments/assignments.ts';
import { extensionSchema, setExtension } from '@/lib/classroom/assignments/extensions.ts';
import { seatIn } from '@/lib/classroom/classes/access.ts';

export const PUT = forStaff<{ assignment: string; seat: string }>('extend', async ({ request, params, staff }) => {
  const [assignment, seat] = [await assignmentIn(staff, params.assignment), await seatIn(staff, params.seat)];
  await setExtension(staff, assignment, seat, await bodyOf(request, extensionSchema));
});
