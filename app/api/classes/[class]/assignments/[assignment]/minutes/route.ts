import { z } from 'zod';
import { bodyOf } from '@/app/api/body.ts';
import { forStaff } from '@/app/api/endpoint.ts';
import { assignmentIn } from '@/lib/classroom/assignments/assignments.ts';
import { addMinutes, minutesSchema } from '@/lib/classroom/attempts/invigilate.ts';
import { seatIn } from '@/lib/classroom/classes/access.ts';

/** Everyone is named by null, so that a seat left out by mistake is not taken for the whole class. */
const schema = z.object({ seat: z.string().nullable(), minutes: minutesSchema });

export const POST = forStaff<{ assignment: string }>('extend', async ({ request, params, staff }) => {
  const assignment = await assignmentIn(staff, params.assignment);
  const { seat, minutes } = await bodyOf(request, schema);
  await addMinutes(staff, assignment, seat === null ? null : await seatIn(staff, seat), minutes);
});
